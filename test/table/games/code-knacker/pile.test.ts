import { describe, expect, test } from 'vitest';
import { keep, OPENING, play, reveal, roll, stop } from '../../../support/games/play.ts';
import { WatchedGame } from '../../../support/games/watched-game.ts';
import { CARDS, reading, seenCard, seenDice } from '../../../support/seen.ts';

const middle = (code) => seenCard(code, 2, 500);
const withPile = (pile, opening = OPENING) => [
  ...opening,
  { type: 'resync', display: play(opening).display, pile, player: 0, aside: [], won: [] },
];
const CRACK = [roll('22544'), keep('2@10', '2@11', '5@12')];

/** The first player's turn with 225 has ended so. Now the second wins 411, the last fresh card, before the camera. */
function afterLastFreshCard(turn) {
  const game = new WatchedGame([...withPile(1), ...turn, reveal('411')], reading([], CARDS.with(1, middle('411'))));
  return game.throw(seenDice('41144')).middleCard(middle('xxx')).middleCard(undefined, 2000);
}

describe('a card that was taken for won, and is turned up again', () => {
  test.each([
    ['a stop', [...CRACK, stop]],
    ['the fifth die', [roll('225c3'), keep('2@10', '2@11', '5@12', 'c'), roll('3'), keep('3@00')]],
  ])('was lost after all, though its turn seemed to end by %s', (_, turn) => {
    const game = afterLastFreshCard(turn)
      .middleCard(middle('225'))
      .throw(seenDice('5444c', 260, 830));
    expect(game.state).toMatchObject({ phase: 'keep', player: 0, loot: [[], [2]], pile: 0 });
  });

  test('is asked about before the result, since the players may only be counting their cards', () => {
    const game = afterLastFreshCard([...CRACK, stop]).middleCard(middle('225'), 8000);
    expect(game.findings.question).toMatchObject({ kind: 'won-or-lost', safe: { code: '225' } });
    expect(game.winner(0).wait(8000).count().state).toMatchObject({ phase: 'over', loot: [[2], [2]] });
  });
});

describe('a card that was taken for lost, and never comes back', () => {
  const waiting = () => afterLastFreshCard([...CRACK, roll('44')]);

  test('has the app ask whether the game is over, once there has been time to turn it up', () => {
    const game = waiting().wait(2000);
    expect([game.says, game.wait(4000).says]).toEqual([undefined, 'game-over']);
  });

  test.each([
    ['was won', 0, [[2], [2]]],
    ['has gone astray', undefined, [[], [2]]],
  ])('ends the game if the players say so and it %s', (_, winner, loot) => {
    const game = waiting().wait(6000).answer({ about: 'over' });
    expect(game.findings.question).toMatchObject({ kind: 'won-or-lost', safe: { code: '225' } });
    expect(game.winner(winner).findings.question).toEqual({ kind: 'safes', loot });
    expect(game.count(loot).state).toMatchObject({ phase: 'over', loot });
  });

  test('is waited for in silence if the players say that the game goes on', () => {
    const game = waiting().wait(6000).answer({ about: 'nothing' });
    expect([game.handle({ dice: seenDice('4') }, 8000).says, game.state.phase]).toEqual([undefined, 'reveal']);
  });
});

test.each([1, 3])('a game that ends with %i cards too many in the app’s pile ends on the players’ word', (pile) => {
  const game = new WatchedGame(withPile(pile)).throw(seenDice('22544')).middleCard(middle('xxx'));
  game.middleCard(undefined, 9000).answer({ about: 'over' });
  expect(game.count([[2], [3]]).state).toMatchObject({ phase: 'over', loot: [[2], [3]] });
});

test('a slot that stays empty in mid-game is no reason to ask whether it is over', () => {
  const game = new WatchedGame(withPile(4)).throw(seenDice('22544')).middleCard(middle('xxx'));
  expect(game.middleCard(undefined, 9000).says).toBeUndefined();
});

describe('a last roll that takes more cards than one in the pile could replace', () => {
  const LAST = [seenCard('xx1', 2, 150), middle('xx5'), seenCard('xx3', 2, 800)];
  const marked = (code, card) => ({ type: 'correct', card, code, value: 2, covered: [true, true, false] });
  const events = [
    ...withPile(2),
    ...[...CRACK, stop, reveal('411')],
    ...[roll('41144'), keep('4@10', '1@11', '1@12'), stop, reveal('345')],
    ...['441', '345', '553'].map(marked),
  ];

  test('has the safes counted, and a card that nobody has was lost after all', () => {
    const game = new WatchedGame(events, reading([], LAST)).throw(seenDice('15444'));
    game.handle({ cards: [seenCard('xxx', 2, 150), middle('xxx'), LAST[2]] }).handle({ cards: [LAST[2]] }, 9000);
    expect([game.says, game.state.phase]).toEqual(['safes', 'keep']);
    expect(game.count([[2, 2], [2]]).state).toMatchObject({
      phase: 'over',
      turns: [{ ending: 'nothing-fits' }, {}, {}],
    });
  });

  test.each([
    ['held up to the bare table', [[[0, 0, 1280, 960]]], 'safes'],
    ['put down', [], undefined],
  ])('is weighed as the end only if a phone that sees nothing is held up: %s', (_, movements, says) => {
    const game = new WatchedGame(events, reading([], LAST), { way: 'hand' }).throw(seenDice('15344'));
    game.frames(3, [[[0, 0, 1280, 960]]], reading([], [])).frames(120, movements, reading([], []));
    expect(game.says).toBe(says);
  });
});
