import { expect, test } from 'vitest';
import { tableIsRight } from '../../../../src/games/code-knacker/follow/asking/table-is-right.ts';
import { familyMove } from '../../../../src/games/code-knacker/moves/family-moves.ts';
import { keep, OPENING, play, reveal, roll, stop } from '../../../support/games/play.ts';
import { WatchedGame } from '../../../support/games/watched-game.ts';
import { CARDS, reading, seenCard, seenDice } from '../../../support/seen.ts';

const withMiddle = (code) => [seenCard('xx52', 3, 150), seenCard(code, 2, 500), seenCard('1x355', 4, 800)];

/** Twice the dice allow a fresh five, which a player all but never gives up. Then a card is won, and the next roll made. */
function afterTwoFreshFives(pile, tapInThirdRoll) {
  const counted = { type: 'resync', display: play(OPENING).display, pile, player: 0, aside: [], won: [] };
  const game = new WatchedGame([...OPENING, counted], reading(), { way: 'photo' });
  const said = [
    reading(seenDice('ccccc')),
    reading(seenDice('cc313', 260, 780)),
    reading(seenDice('22544', 230, 690), withMiddle('225')),
  ].map((one) => game.photo(one).says);
  if (tapInThirdRoll) game.make(tapInThirdRoll(game));
  return { game, said: [...said, game.photo(reading(seenDice('11344', 280, 770), withMiddle('411'))).says] };
}

/** The last of those rolls cracks the new card, which is taken. */
function withLastCard(game) {
  game.photo(reading(seenDice('11344', 280, 770), withMiddle('xxx')));
  return game.photo(reading(seenDice('11344', 280, 770), withMiddle('411').toSpliced(1, 1)));
}

test('slight doubts about whose turn it is are not asked in mid-game', () => {
  const { game, said } = afterTwoFreshFives(10);
  expect([said.filter(Boolean), game.state.loot]).toEqual([[], [[2], []]]);
});

test('the safes are counted before the result, once', () => {
  const { game, said } = afterTwoFreshFives(1);
  expect([said.filter(Boolean), withLastCard(game).findings.question, game.state.phase]).toEqual([
    [],
    { kind: 'safes', loot: [[2], [2]] },
    'keep',
  ]);
  game.count();
  expect([game.says, game.state.phase, game.state.loot]).toEqual([undefined, 'over', [[2], [2]]]);
});

test('safes that are counted in front of the camera change nothing', () => {
  const game = withLastCard(afterTwoFreshFives(1).game);
  const { question } = game.findings;
  expect(game.photo(reading(seenDice('11344', 280, 770), withMiddle('225'))).findings.question).toEqual(question);
  expect(game.count().state).toMatchObject({ phase: 'over', loot: question.loot });
});

test('the safes are also counted if a tap ends the game', () => {
  const { game } = afterTwoFreshFives(1);
  game.pick('4@10', '1@11', '1@12').make({ kind: 'stop' });
  expect([game.state.phase, game.says]).toEqual(['over', 'safes']);
});

test('players who close the count play on, and are asked again when the table has changed', () => {
  const game = withLastCard(afterTwoFreshFives(1).game).answer({ about: 'not-over' });
  expect([game.says, game.state.phase]).toEqual([undefined, 'keep']);
  expect(game.photo(reading(seenDice('11344', 280, 770), withMiddle('411').toSpliced(1, 1))).says).toBe('safes');
});

test('a count that no single mistake explains goes into the record', () => {
  const loot = [[5, 2], [3]];
  const game = withLastCard(afterTwoFreshFives(1).game).count(loot);
  expect([game.events.at(-1), game.state.phase, game.state.loot]).toEqual([{ type: 'count', loot }, 'over', loot]);
});

test.each([2, 10])('an answer that names another player mends the wins since the slip, with a pile of %i', (pile) => {
  const { game } = afterTwoFreshFives(pile);
  game.answer({ about: 'turn', player: 0 });
  expect([game.state.player, game.state.loot, game.findings.revision]).toEqual([0, [[], [2]], { kind: 'score' }]);
});

test.each([
  ['hidden totals', ({ state }) => familyMove(state, { type: 'totals', hidden: true }), { secretTotals: true }],
  [
    'a card’s value',
    ({ state }) => ({ kind: 'correct-card', slot: 1, card: { ...state.display[1], value: 5 } }),
    { loot: [[], [5]] },
  ],
  ['the table’s being right', (game) => tableIsRight(game.follower.tableAsSeen, game.events), { loot: [[2], []] }],
])('a tap about %s stands, whoever is later said to have rolled', (_, tap, expected) => {
  const { game } = afterTwoFreshFives(2, tap);
  expect(game.answer({ about: 'turn', player: 0 }).state).toMatchObject(expected);
});

test('a pile that was called empty stays so, though a card is turned up', () => {
  const { game } = afterTwoFreshFives(10, ({ state }) => familyMove(state, { type: 'pile-empty' }));
  expect([game.state.pile, game.state.loot[1]]).toEqual([0, []]);
});

test('a value that is corrected while the question is open stays with its card', () => {
  const game = withLastCard(afterTwoFreshFives(1).game);
  game.events = [...game.events.slice(0, -1), { type: 'revalue', turn: 0, card: 0, value: 5 }, game.events.at(-1)];
  expect(game.consider().findings.question).toEqual({ kind: 'safes', loot: [[5], [2]] });
  expect(game.count([[2], [5]]).state.loot).toEqual([[2], [5]]);
});

test('a slip that no account suspects is found by the count, and the turns since go to their real players', () => {
  const counted = { type: 'resync', display: play(OPENING).display, pile: 1, player: 0, aside: [], won: [] };
  const emptyStop = [roll('c4444'), keep('c'), stop];
  const win = [roll('22544'), keep('2@10', '2@11', '5@12'), stop, reveal('411')];
  const cards = CARDS.with(1, seenCard('411', 2, 500));
  const game = new WatchedGame([...OPENING, counted, ...emptyStop, ...win], reading(), { way: 'photo' });
  const dice = seenDice('41144');
  game.photo(reading(dice, cards));
  game.photo(reading(dice, cards.with(1, seenCard('xxx', 2, 500))));
  expect(game.photo(reading(dice, cards.toSpliced(1, 1))).findings.question).toEqual({
    kind: 'safes',
    loot: [[2], [2]],
  });
  expect(game.count([[], [2, 2]]).state).toMatchObject({
    phase: 'over',
    awards: [],
    turns: [{}, { player: 1 }, { player: 1 }],
  });
});

test('a solo game’s last roll is asked about in a photo if nothing fits, since a misread die would end the game', () => {
  const cards = [seenCard('111', 2, 150), seenCard('225', 2, 500), seenCard('1133', 3, 800)];
  const opening = cards.map(({ code }) => reveal(code));
  const counted = { type: 'resync', display: play(opening).display, pile: 0, player: 0, aside: [], won: [] };
  const game = new WatchedGame([...opening, counted], reading(), { way: 'photo', seats: 1 });
  expect([game.photo(reading(seenDice('44444'), cards)).says, game.state.phase]).toEqual(['roll', 'roll']);
  expect(game.confirm([4, 4, 4, 4, 5]).state.phase).toBe('keep');
});
