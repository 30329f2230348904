import { welcome } from '../core/players.ts';
import { sameSafe } from '../games/code-knacker/card.ts';
import type { GameRow, Writing } from '../storage/database.ts';
import { putGame } from '../storage/games.ts';
import type { Archive } from './archive.ts';
import type { Household } from './household.ts';
import type { ImportPlan } from './import-plan.ts';
import { askToPersist } from './persistence.ts';

/** Thousands of games take a slow phone minutes to write. */
const PATIENCE = 3_600_000;

/** `outdated`: the games here have changed since the plan was made. */
export type ImportResult = 'done' | 'outdated' | 'full' | 'failed';

class Outdated extends Error {}

export function changesAnything(plan: ImportPlan): boolean {
  const { added, continued, unreadable, newPlayers, newCards, teaching, settings } = plan;
  return (
    Boolean(teaching ?? settings) || [added, continued, unreadable, newPlayers, newCards].some(({ length }) => length)
  );
}

async function writeGames(transaction: Writing, { added, continued, unreadable }: ImportPlan): Promise<void> {
  const games = transaction.objectStore('games');
  const taken = new Set(await games.getAllKeys());
  if (added.some(({ game }) => taken.has(game.id))) throw new Outdated();
  for (const { game } of continued)
    if ((await games.get(game.id))?.revision !== game.revision - 1) throw new Outdated();
  for (const filed of [...added, ...continued]) await putGame(transaction, filed);
  for (const row of unreadable)
    if ((await games.getKey(row.id)) === undefined) await games.put(row as unknown as GameRow);
}

async function writeHousehold(transaction: Writing, household: Household, plan: ImportPlan): Promise<void> {
  const { players, newCards, teaching, settings } = plan;
  await household.players.changeWithin(transaction, (known) => welcome(known, players));
  await household.deck.changeWithin(transaction, (known) => [
    ...known,
    ...newCards.filter((safe) => !known.some((other) => sameSafe(safe, other))),
  ]);
  if (teaching)
    await household.teaching.changeWithin(transaction, (known) => (known.adopted.length > 0 ? known : teaching));
  await household.imported.changeWithin(transaction, () => plan.imported);
  if (!settings) return;
  // The camera and the consent to a download belong to this device.
  await household.settings.changeWithin(transaction, ({ lens, nameObstructions }) => ({
    ...settings,
    lens,
    nameObstructions,
  }));
}

/** Carries out a plan in one transaction: all of it, or nothing. */
export async function runImport(household: Household, archive: Archive, plan: ImportPlan): Promise<ImportResult> {
  try {
    await household.database.write(async (transaction) => {
      await writeGames(transaction, plan);
      await writeHousehold(transaction, household, plan);
    }, PATIENCE);
  } catch (error) {
    if (error instanceof Outdated) return 'outdated';
    return error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'failed';
  }
  void askToPersist();
  await household.load();
  await archive.refresh();
  return 'done';
}
