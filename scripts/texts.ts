// npm run texts: gives each new text of the app an empty line in every file of translations/, and drops the stale ones.
import { TRANSLATED } from '../src/core/languages.ts';
import { faultsOf, readCatalogue, staleKeys, writeCatalogue } from './translations/catalogue.ts';
import { appTexts } from './translations/texts.ts';

const texts = appTexts();
for (const language of TRANSLATED) {
  const before = readCatalogue(language);
  const after = new Map(texts.map(({ key }) => [key, before.get(key) ?? '']));
  writeCatalogue(language, after);
  // Often the English was only reworded, and this is nearly what is needed.
  for (const key of staleKeys(texts, before)) console.log(`${language}, dropped: "${key}": "${before.get(key)}"`);
  for (const fault of faultsOf(texts, after)) console.log(`${language}, ${fault}`);
  console.log(`${language}: ${[...after.values()].filter(Boolean).length} of ${after.size} texts are translated.`);
}
