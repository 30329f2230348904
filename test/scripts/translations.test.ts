import { fileURLToPath } from 'node:url';
import { html } from 'lit';
import { str } from '@lit/localize';
import { runtimeMsg } from '@lit/localize/internal/runtime-msg.js';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { wording } from '../../harness/wording.ts';
import config from '../../eslint.config.js';
import { faultsOf } from '../../scripts/translations/catalogue.ts';
import { languageModule, translations } from '../../scripts/translations/plugin.ts';
import { textsIn } from '../../scripts/translations/texts.ts';
import { LANGUAGES, preferredLanguage, withRegion } from '../../src/core/languages.ts';
import { isNobody } from '../../src/core/players.ts';

const texts = textsIn(
  'a.ts',
  `msg('Stop'); msg('Roll', { id: 'roll-noun', desc: 'A noun' });
   msg(str\`\${name} wins \${millions(prize)}\`); msg(html\`Go <a href=\${to}
     >on</a>\`)`,
);
const GERMAN = {
  Stop: 'Halt `${}` \\',
  '[roll-noun] Roll': 'Wurf',
  '{0} wins {1}': '{1} für {0}',
  'Go <a href={0}>on</a>': '<a href={0}>Weiter</a> so',
};
const catalogue = (change) => new Map(Object.entries({ ...GERMAN, ...change }));

test('@lit/localize finds each translation, with its values in the translation’s order', () => {
  const code = languageModule(texts, catalogue()).replace(/^import .*|export const templates =/gm, '');
  const templates = new Function('str', 'html', `return ${code.trim()}`)(str, html);
  const msg = (...call) => runtimeMsg(templates, ...call);
  expect(msg('Stop')).toBe(GERMAN.Stop);
  expect([msg('Roll', { id: 'roll-noun' }), msg('Roll')]).toEqual(['Wurf', 'Roll']);
  expect(msg(str`${'Ann'} wins ${3}`)).toBe('3 für Ann');
  // prettier-ignore
  expect(msg(html`Go <a href=${'#'}
     >on</a>`)).toMatchObject({ strings: ['<a href=', '>Weiter</a> so'], values: ['#'] });
});

test.each([
  [{}, []],
  [{ Stop: ' ' }, ['missing: "Stop" (a.ts:1)']],
  [{ Halt: 'Halt' }, ['stale: "Halt"']],
  [{ '{0} wins {1}': '{0} gewinnt' }, ['other placeholders: "{0} wins {1}" (a.ts:2)']],
  [{ Stop: 'Halt {0}' }, ['other placeholders: "Stop" (a.ts:1)']],
  [{ 'Go <a href={0}>on</a>': '<a href={0}>Weiter' }, [expect.stringMatching(/^other tags/)]],
])('the faults of %j', (change, faults) => {
  expect(faultsOf(texts, catalogue(change))).toEqual(faults);
});

test('a text that cannot be found by syntax is refused', () => {
  expect(() => textsIn('a.ts', '\nmsg(`${count} cards`)')).toThrow('a.ts:2');
});

test('a language with missing translations fails the build', async () => {
  const input = fileURLToPath(new URL('../../src/core/languages.ts', import.meta.url));
  const options = { configFile: false, logLevel: 'silent', build: { write: false, rolldownOptions: { input } } };
  await expect(build({ ...options, plugins: [translations(['xx'])] })).rejects.toThrow('xx, missing: "New game"');
});

test.each([
  ['html`<p class="row" ?hidden=${a} title=${b}>${msg("Yes")}: ${c}</p>`', 0],
  ['msg(html`Go <b>on</b>`)', 0],
  ['html`<p>Yes</p>`', 1],
  ['html`<p>${count} cards</p>`', 1],
  ['html`<p>Turn ${count}</p>`', 1],
  ['html`<p aria-label="Dice"></p>`', 1],
  ['0; msg("Yes")', 1],
])('the linter finds in %s %i texts that would stay English', async (code, count) => {
  const rules = config.findLast(({ rules }) => rules?.['no-restricted-syntax']).rules;
  const linter = new ESLint({ overrideConfigFile: true, overrideConfig: [ts.configs.base, { rules }] });
  const [{ messages }] = await linter.lintText(`() => ${code}`);
  expect(messages).toHaveLength(count);
});

test.each([
  [['de-AT', 'en'], 'de-AT'],
  [['fr-BE', 'nl-BE', 'en-GB'], 'nl-BE'],
  [['NL'], 'nl'],
  [['ja', 'en-GB'], 'en-GB'],
  [['en-US@posix'], 'en'],
  [['fr'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (tags, tag) => {
  expect(withRegion(preferredLanguage(tags), tags)).toBe(tag);
});

test.each(LANGUAGES)('a seat’s default name in %s never becomes a saved player', (language) => {
  expect(isNobody(wording(language)('Player {0}', 2))).toBe(true);
});
