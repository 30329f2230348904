import { expect, test } from 'vitest';
import { gameLog, lastTurnEnd, rollsOf } from '../../../src/games/code-knacker/log.ts';
import { faces, keep, OPENING, reveal, roll, stop } from '../../support/play.ts';
import { randomGame } from '../../support/random-game.ts';

const WON = [...OPENING, roll('2244c'), keep('2@10', '2@11'), roll('544'), keep('5@12'), stop];
const LOST = [...WON, reveal('311'), roll('31145'), keep('3@10', '1@11', '1@12'), roll('44')];

test('each turn has its rolls, the dice set aside from them, and its end', () => {
  const [first, second, open] = gameLog(2, [...LOST, reveal('444'), roll('12345')]);
  expect(rollsOf(first)).toEqual([
    { rolled: faces('2244c'), kept: [2, 2] },
    { rolled: faces('544'), kept: [5] },
  ]);
  expect(first).toMatchObject({ player: 0, end: { ending: 'stopped', cracked: [{ code: '225' }] } });
  expect(rollsOf(second).at(-1)).toEqual({ rolled: [4, 4], kept: [] });
  expect(second).toMatchObject({ player: 1, end: { ending: 'nothing-fits', cracked: [{ code: '311' }] } });
  expect(open).toMatchObject({ index: 2, player: 0, end: undefined });
});

test('the end of a turn is shown with its roll and its cracked card, also after the refill', () => {
  const { state } = lastTurnEnd(2, [...LOST, reveal('444')]);
  expect(state).toMatchObject({ player: 1, rolled: [4, 4], aside: [3, 1, 1] });
  expect(state.display[1]).toEqual({ code: '311', value: 2, covered: [true, true, true] });
  expect(lastTurnEnd(2, OPENING)).toBeUndefined();
});

test('a fresh five is rolled with no dice aside', () => {
  const [{ steps }] = gameLog(2, [...OPENING, roll('ccccc'), keep('c', 'c', 'c', 'c', 'c'), roll('44444')]);
  expect(steps.at(-1).state).toMatchObject({ aside: [], rolled: faces('44444') });
});

test('the log goes as far as the rules accept the record, and holds what follows a drop to scores only', () => {
  expect(gameLog(2, [...WON, stop, reveal('311')])).toEqual(gameLog(2, WON));
  const scored = [{ type: 'scores-only' }, { type: 'award', player: 1, value: 4 }, { type: 'finish' }];
  expect(gameLog(2, [...WON, ...scored])[1].steps.map(({ event }) => event)).toEqual(scored);
});

test.each([1, 2, 3, 4, 5, 6])('a whole game for %i is logged event for event', (seats) => {
  const steps = [...randomGame(seats * 31, seats)];
  const events = steps.map(({ event }) => event);
  const log = gameLog(seats, events);
  expect(log.flatMap((turn) => turn.steps.map(({ event }) => event))).toEqual(events);
  expect(log.map(({ end }) => end)).toEqual(steps.at(-1).after.turns);
  for (const turn of log) expect(turn.steps.at(-1).state.display).not.toContain(null);
});
