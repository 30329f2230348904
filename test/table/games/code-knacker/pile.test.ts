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
    expect(game.winner(0).wait(8000).state).toMatchObject({ phase: 'over', loot: [[2], [2]] });
  });
});

describe('a card that was taken for lost, and never comes back', () => {
  const waiting = () => afterLastFreshCard([...CRACK, roll('44')]);

  test('has the pile counted, once there has been time to turn it up', () => {
    const game = waiting().wait(2000);
    expect([game.says, game.wait(4000).findings.question]).toEqual([undefined, { kind: 'pile', counts: [1, 0, 2, 3] }]);
  });

  test.each([
    ['was won', 0, [[2], [2]]],
    ['has gone astray', undefined, [[], [2]]],
  ])('ends the game if the pile is empty and it %s', (_, winner, loot) => {
    const game = waiting().wait(6000).answer({ about: 'pile', count: 0 });
    expect(game.findings.question).toMatchObject({ kind: 'won-or-lost', safe: { code: '225' } });
    expect(game.winner(winner).state).toMatchObject({ phase: 'over', loot });
  });

  test('is waited for in silence if the players say that it is there', () => {
    const game = waiting().wait(6000).answer({ about: 'pile', count: 1 });
    expect([game.handle({ dice: seenDice('4') }, 8000).says, game.state.phase]).toEqual([undefined, 'reveal']);
  });
});

test('a box that is one card short ends the game by a count of the pile', () => {
  const game = new WatchedGame(withPile(1)).throw(seenDice('22544')).middleCard(middle('xxx'));
  game.middleCard(undefined, 9000).answer({ about: 'pile', count: 0 });
  expect(game.state).toMatchObject({ phase: 'over', loot: [[2], []] });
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

  test('has the pile counted, and each earlier win asked about if a card is left', () => {
    const game = new WatchedGame(events, reading([], LAST)).throw(seenDice('15444'));
    game.handle({ cards: [seenCard('xxx', 2, 150), middle('xxx'), LAST[2]] }).handle({ cards: [LAST[2]] }, 9000);
    expect([game.says, game.state.phase]).toEqual(['pile', 'keep']);
    game.answer({ about: 'pile', count: 1 });
    for (let asked = 0; asked < 2 && game.findings.question; asked++)
      game.winner(game.findings.question.safe.code === '225' ? undefined : 1);
    expect(game.state).toMatchObject({ phase: 'over', loot: [[2, 2], [2]] });
  });

  test.each([
    ['held up to the bare table', [[[0, 0, 1280, 960]]], 'pile'],
    ['put down', [], undefined],
  ])('is weighed as the end only if a phone that sees nothing is held up: %s', (_, movements, says) => {
    const game = new WatchedGame(events, reading([], LAST), { way: 'hand' }).throw(seenDice('15344'));
    game.frames(3, [[[0, 0, 1280, 960]]], reading([], [])).frames(120, movements, reading([], []));
    expect(game.says).toBe(says);
  });
});
