import { PLACEHOLDER, readCatalogue } from '../scripts/translations/catalogue.ts';

/** Gives a text as the app shows it, from its English with `{0}` for the first value. */
export type Wording = (english: string, ...values: (string | number)[]) => string;

export function wording(language: string): Wording {
  const catalogue = readCatalogue(language);
  return (english, ...values) =>
    (catalogue.get(english) || english).replace(PLACEHOLDER, (_, index) => String(values[Number(index)]));
}
