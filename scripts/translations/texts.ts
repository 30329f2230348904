// Finds the texts by syntax alone. `lit-localize extract` type-checks the whole program, which every build would wait for.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateMsgId } from '@lit/localize/internal/id-generation.js';
import { parseSync, Visitor, type ESTree } from 'vite';
import { packagePath } from '../../src/cli/package-files.ts';

export interface Text {
  /** What `msg` looks it up by. */
  id: string;
  /** The English, with `{0}` for the first value, and led by `[id]` where the call gives one. */
  key: string;
  isHtml: boolean;
  /** The file and line of the call. */
  place: string;
  /** The call's `desc`. */
  hint: string | undefined;
}

type Argument = ESTree.Argument | undefined;

const literal = (node: ESTree.Node | undefined): string | undefined =>
  node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;

function option(options: Argument, name: string): string | undefined {
  for (const property of options?.type === 'ObjectExpression' ? options.properties : []) {
    if (property.type === 'Property' && 'name' in property.key && property.key.name === name)
      return literal(property.value);
  }
  return undefined;
}

function templateOf(node: Argument): { parts: string[]; isHtml: boolean } | undefined {
  const plain = literal(node);
  if (plain !== undefined) return { parts: [plain], isHtml: false };
  if (node?.type !== 'TaggedTemplateExpression' || node.tag.type !== 'Identifier') return undefined;
  return { parts: node.quasi.quasis.map(({ value }) => value.cooked ?? ''), isHtml: node.tag.name === 'html' };
}

/** Every call of `msg` in one file's source. */
export function textsIn(file: string, source: string): Text[] {
  const texts: Text[] = [];
  const visitor = new Visitor({
    CallExpression({ callee, arguments: [text, options], start }): void {
      if (callee.type !== 'Identifier' || callee.name !== 'msg') return;
      const place = `${file}:${source.slice(0, start).split('\n').length}`;
      const template = templateOf(text);
      if (!template) throw new Error(`${place}: msg takes a quoted text, or a template tagged str or html.`);
      const { parts, isHtml } = template;
      const english = parts.reduce((before, part, index) => `${before}{${index - 1}}${part}`);
      // Prettier wraps markup as it likes, and that must not cost a translation.
      const steady = isHtml ? english.replace(/\s+/g, ' ').replaceAll(' >', '>').trim() : english;
      const ownId = option(options, 'id');
      const key = ownId === undefined ? steady : `[${ownId}] ${steady}`;
      texts.push({ id: ownId ?? generateMsgId(parts, isHtml), key, isHtml, place, hint: option(options, 'desc') });
    },
  });
  visitor.visit(parseSync(file, source).program);
  return texts;
}

export const appTexts = (): Text[] =>
  readdirSync(packagePath('src/ui'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .sort()
    .map((name) => join('src/ui', name))
    .flatMap((file) => textsIn(file, readFileSync(packagePath(file), 'utf8')));
