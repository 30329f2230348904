import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { packagePath } from '../../src/cli/package-files.ts';
import { messageOf } from '../../src/core/result.ts';
import type { Text } from './texts.ts';

/** A language's translations, by the key of their text. An empty one is still to be written. */
export type Catalogue = Map<string, string>;

export const PLACEHOLDER = /\{(\d+)\}/g;
const TAG = /<[^>]*>?/g;

export const catalogueFile = (language: string): string => packagePath(`translations/${language}.json`);

export function readCatalogue(language: string): Catalogue {
  const file = catalogueFile(language);
  if (!existsSync(file)) return new Map();
  try {
    return new Map(Object.entries(JSON.parse(readFileSync(file, 'utf8')) as Record<string, string>));
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`, { cause: error });
  }
}

/** One line for each text, sorted, so that two branches seldom touch the same place. */
export function writeCatalogue(language: string, catalogue: Catalogue): void {
  const sorted = [...catalogue].sort(([one], [other]) => (one < other ? -1 : 1));
  writeFileSync(catalogueFile(language), `${JSON.stringify(Object.fromEntries(sorted), null, 2)}\n`);
}

/** What is wrong with one translation, if anything. It may reorder and repeat placeholders. */
export function faultOf({ key, isHtml }: Text, translation = ''): string | undefined {
  const differ = (pattern: RegExp): boolean => {
    const found = (text: string): string => [...new Set(text.match(pattern))].sort().join();
    return found(key) !== found(translation);
  };
  if (translation.trim() === '') return 'missing';
  if (differ(PLACEHOLDER)) return 'other placeholders';
  return isHtml && differ(TAG) ? 'other tags' : undefined;
}

export function staleKeys(texts: Text[], catalogue: Catalogue): string[] {
  const used = new Set(texts.map(({ key }) => key));
  return [...catalogue.keys()].filter((key) => !used.has(key));
}

/** One line for each fault of a language. */
export function faultsOf(texts: Text[], catalogue: Catalogue): string[] {
  const faults = texts.flatMap((text) => {
    const fault = faultOf(text, catalogue.get(text.key));
    return fault ? `${fault}: "${text.key}" (${text.place})` : [];
  });
  return [...faults, ...staleKeys(texts, catalogue).map((key) => `stale: "${key}"`)];
}
