import { expect, test } from 'vitest';
import { GameNotes } from '../../src/app/game-notes.ts';
import { dealing } from '../../src/games/code/deal.ts';
import { code } from '../../src/games/code/game.ts';
import { notesSchema, withWins } from '../../src/games/code/notes.ts';
import { practiceGame } from '../support/code-practice.ts';
import { device } from '../support/device.ts';

const PLAYERS = ['Red', 'Computer 1', 'Computer 2'];
const notesOn = ({ household }) => new GameNotes(household, 'code', notesSchema);

test('a backup carries the tally, and a practice game with its hidden cards and a gift on the table', async () => {
  const [old, fresh] = [await device(), await device()];
  await notesOn(old).update(({ tally }) => ({ tally: withWins(tally, 'Blue', 3) }));
  const session = await old.shelf.begin(code, PLAYERS, [dealing(3, 1118, false)], { practice: true });
  const [swap, gift] = practiceGame(3, 1118);
  for (const { step } of [swap, gift]) await session.play(step);

  await fresh.take(await old.backup());
  const { value: restored } = await fresh.shelf.openAny(session.game.id);
  expect([restored.state, restored.game.draft]).toEqual([session.state, ['gift']]);
  expect(notesOn(fresh).value.tally).toEqual([{ name: 'Blue', wins: 3 }]);
  expect(fresh.roster.value.map(({ name }) => name)).toEqual(['Red']);
});

test('a rematch of the gentler game is a new deal without Reset', async () => {
  const { shelf } = await device();
  const first = await shelf.begin(code, PLAYERS, [dealing(3, 1, true)], { practice: true });
  const { table, secrets } = (await shelf.rematch(first.game)).state;
  expect([table.gentle, table.stock]).toEqual([true, 109 - 22]);
  expect(secrets.stock).not.toEqual(first.state.secrets.stock);
});

test('a record of real cards is kept in the history, and is not offered to continue', async () => {
  const { shelf, take, games } = await device();
  const { seed, ...unseeded } = dealing(3, 1, false);
  for (const start of [{ ...unseeded, seed }, unseeded])
    await take({ format: 1, game: 'code', players: PLAYERS, events: [start] });
  expect((await games()).map(({ recordOnly }) => recordOnly).sort()).toEqual([false, true]);
  expect((await shelf.unfinished()).map(({ game }) => game.events[0].seed)).toEqual([1]);
});

test('a damaged note costs only itself', async () => {
  const here = await device();
  here.household.change({ notes: { code: { rivals: 12, tally: [{ name: 'Blue', wins: 1 }] } } });
  expect(notesOn(here).value).toMatchObject({ rivals: 2, tally: [{ name: 'Blue', wins: 1 }] });
});
