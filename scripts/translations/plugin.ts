import type { Plugin } from 'vite';
import { TRANSLATED } from '../../src/core/languages.ts';
import { catalogueFile, faultOf, faultsOf, PLACEHOLDER, readCatalogue } from './catalogue.ts';
import type { Catalogue } from './catalogue.ts';
import { appTexts, type Text } from './texts.ts';

const MODULE = 'virtual:translations';

/** As @lit/localize wants it: each value's place holds its index in the English. */
function template({ isHtml }: Text, translation: string): string {
  const code = translation.replace(/[\\`$]/g, '\\$&').replace(PLACEHOLDER, '$${$1}');
  const tag = isHtml ? 'html' : translation.search(PLACEHOLDER) < 0 ? '' : 'str';
  return `${tag}\`${code}\``;
}

/** The code of a language's module. A text with a fault stays English, which only the development server allows. */
export function languageModule(texts: Text[], catalogue: Catalogue): string {
  const entries = texts.flatMap((text) => {
    const translation = catalogue.get(text.key) ?? '';
    return faultOf(text, translation) ? [] : `${JSON.stringify(text.id)}: ${template(text, translation)},`;
  });
  const imports = ["import { str } from '@lit/localize';", "import { html } from 'lit';"];
  return [...imports, 'export const templates = {', ...new Set(entries), '};'].join('\n');
}

function loaderModule(): string {
  const loaders = TRANSLATED.map((language) => `'${language}': () => import('${MODULE}/${language}')`);
  return `export const loadTranslation = (language) => ({ ${loaders.join()} })[language]();`;
}

/** Makes a chunk of each file in `translations/`, and fails the build if one does not match the source. */
export const translations = (languages: readonly string[] = TRANSLATED): Plugin => ({
  name: 'translations',
  buildStart(): void {
    if (this.environment.mode !== 'build') return;
    const texts = appTexts();
    const faults = languages.flatMap((language) =>
      faultsOf(texts, readCatalogue(language)).map((fault) => `${language}, ${fault}`),
    );
    if (faults.length > 0) this.error(`${faults.join('\n')}\nRun "npm run texts", then mend translations/.`);
  },
  resolveId: { filter: { id: new RegExp(`^${MODULE}`) }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: new RegExp(MODULE) },
    handler(id): string {
      const language = id.split('/')[1];
      if (!language) return loaderModule();
      this.addWatchFile(catalogueFile(language));
      return languageModule(appTexts(), readCatalogue(language));
    },
  },
});
