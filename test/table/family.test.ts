import { expect, test } from 'vitest';
import { familyMove } from '../../src/games/code-knacker/family-moves.ts';
import { PRACTICE_DECK } from '../../src/games/code-knacker/practice-deck.ts';
import { keep, roll, stop } from '../support/play.ts';
import { reading, seenCard, seenDice } from '../support/seen.ts';
import { WatchedGame } from '../support/watched-game.ts';

const happen = (game, event) => game.make(familyMove(game.state, event)).wait();
const second = (text) => seenDice(text, 260, 830);

test('hiding the totals in the middle of a roll neither repeats it nor loses the next', () => {
  const game = happen(new WatchedGame().throw(seenDice('2244c')).pick('c'), { type: 'totals', hidden: true });
  expect([game.rolls, game.says, game.draft]).toEqual([['2244c'], undefined, keep('c').dice]);
  expect(game.throw(second('2513')).state).toMatchObject({ aside: ['chip'], phase: 'keep', secretTotals: true });
});

test('a tap about the players leaves it open whether a missing die was the chip or a digit', () => {
  const game = new WatchedGame().throw(seenDice('2244c')).throw(second('1355'));
  happen(game, { type: 'totals', hidden: true }).middleCard(seenCard('2x5', 2, 500));
  expect([game.events.filter(({ type }) => type === 'keep'), game.state.secretTotals]).toEqual([[keep('2@11')], true]);
});

test('the roll after a skip is the next player’s', () => {
  const game = happen(new WatchedGame(), { type: 'skip', player: 0 }).throw(seenDice('2244c'));
  expect(game.state).toMatchObject({ player: 1, phase: 'keep' });
});

test('with dealt cards, a safe is won by a tap and the next roll is judged against its successor', () => {
  const deal = { type: 'deal', cards: PRACTICE_DECK };
  const game = new WatchedGame([deal], reading([], []), { cardsOnScreen: true });
  game.throw(seenDice('14255')).pick('1@00', '4@01', '2@02').wait().make({ kind: 'stop' }).wait();
  expect(game.says).toBeUndefined();
  game.throw(second('44444'));
  expect(game.events).toEqual([deal, roll('14255'), keep('1@00', '4@01', '2@02'), stop, roll('44444')]);
  expect(game.state).toMatchObject({ player: 1, phase: 'keep' });
});
