import { msg, str } from '@lit/localize';
import type { ImportPlan } from '../../app/import-plan.ts';
import type { ImportResult } from '../../app/import.ts';
import { gameCount } from './keeping.ts';
import { cardCount, listOf } from './pieces.ts';

/** One line for each thing that an import would do. */
export function planLines(plan: ImportPlan): string[] {
  const { added, continued, differing, duplicates, unreadable, newPlayers, newCards, teaching, settings } = plan;
  const lines: [applies: unknown, text: () => string][] = [
    [added.length, () => msg(str`Adds ${gameCount(added.length)}.`)],
    [differing, () => msg(str`Keeps both versions of ${gameCount(differing)} that went differently here.`)],
    [continued.length, () => msg(str`Brings ${gameCount(continued.length)} up to date.`)],
    [duplicates, () => msg(str`Skips ${gameCount(duplicates)} that you already have.`)],
    [unreadable.length, () => msg(str`Carries over ${gameCount(unreadable.length)} that could not be opened.`)],
    [newPlayers.length, () => msg(str`Adds ${listOf(newPlayers.map(({ name }) => name))} to your players.`)],
    [newCards.length, () => msg(str`Adds ${cardCount(newCards.length)} to your remembered cards.`)],
    [teaching, () => msg('Takes over the taught dice.')],
    [plan.keepsOwnTeaching, () => msg('Keeps the dice taught on this device.')],
    [settings, () => msg('Takes over the settings.')],
  ];
  return lines.flatMap(([applies, text]) => (applies ? text() : []));
}

export const IMPORT_RESULTS: Record<ImportResult, () => string> = {
  done: () => msg('Everything has been imported.'),
  outdated: () => msg('Your games changed meanwhile, so nothing was imported. Choose the file again.'),
  full: () => msg('There is not enough room on this device, so nothing was imported.'),
  failed: () => msg('Storage failed, so nothing was imported.'),
};
