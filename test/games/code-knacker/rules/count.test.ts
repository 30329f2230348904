import { sum } from 'es-toolkit';
import { expect, test } from 'vitest';
import { gameLog, scoreSteps } from '../../../../src/games/code-knacker/log/log.ts';
import { attempt, keep, OPENING, play, report, reveal, roll, stop } from '../../../support/games/play.ts';

const count = (...loot) => ({ type: 'count', loot });
/** The first player wins 225 and 3152 in one turn, worth 2 and 3, and the second 411, worth 2. */
const PLAYING = [
  ...OPENING,
  ...[roll('225cc'), keep('2@10', '2@11', '5@12', 'c', 'c'), roll('31524'), keep('3@00', '1@01', '5@02', '2@03'), stop],
  ...[reveal('411'), reveal('555'), roll('41122'), keep('4@00', '1@01', '1@02'), stop],
];
const OVER = [...PLAYING, { type: 'finish' }];

test('the count overrules the wins that were entered, and may change the winner', () => {
  expect(report(OVER)).toMatchObject({ scores: [5, 2], winners: [0] });
  expect(report([...OVER, count([2], [2, 3])])).toMatchObject({ scores: [2, 5], cardsWon: [1, 2], winners: [1] });
});

test('a safe that nobody has is struck from its turn, and one that was never seen is entered by hand', () => {
  const events = [...OVER, count([2], [2, 4])];
  const { turns, awards } = play(events);
  expect(turns.map(({ cracked }) => cracked.map(({ code }) => code))).toEqual([['225'], ['411']]);
  expect(awards).toEqual([{ player: 1, value: 4 }]);
  expect(gameLog(2, events).at(-1).steps.at(-1).awards).toEqual([0]);
});

test('the log still shows each safe of that turn with its own value', () => {
  const [{ steps }] = gameLog(2, [...OVER, count([2], [2])]);
  expect(steps.at(-1).state.display.map(({ value }) => value)).toEqual([3, 2, 4]);
});

test.each([
  [[[], []]],
  [[[2], [2]]],
  [[[2], [2, 3]]],
  [
    [
      [5, 3, 2],
      [2, 2],
    ],
  ],
])('the chart ends at a count of %j, also after an earlier one', (loot) => {
  expect(scoreSteps(2, [...OVER, count(...loot)]).at(-1)).toEqual(loot.map(sum));
  expect(scoreSteps(2, [...OVER, count([3, 2, 4], [2]), count(...loot)]).at(-1)).toEqual(loot.map(sum));
});

test('a win can still be given away after a count', () => {
  expect(report([...OVER, count([2], [2]), { type: 'reassign', turn: 0, player: 1 }]).scores).toEqual([0, 4]);
});

test.each([
  ['not-over', [...PLAYING, count([2], [2])]],
  ['no-such-player', [...OVER, count([2], [2], [3])]],
  ['no-such-player', [...OVER, count([2])]],
  ['no-cards-left', [...OVER, count(Array(12).fill(2), Array(11).fill(3))]],
  ['malformed-event', [...OVER, count([6], [])]],
])('%s is refused (case %#)', (rule, events) => {
  expect(attempt(events).reason).toMatchObject({ rule, event: events.length - 1 });
});
