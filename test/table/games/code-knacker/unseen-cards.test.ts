import { expect, test } from 'vitest';
import { keep, OPENING, roll, stop } from '../../../support/games/play.ts';
import { WatchedGame } from '../../../support/games/watched-game.ts';
import { CARDS, reading, seenCard, seenDice } from '../../../support/seen.ts';

/** From left to right, each as its code and value. A card that the photo does not show is undefined. */
const photo = (dice, ...cards) =>
  reading(
    dice,
    cards.flatMap((card, place) => (card ? seenCard(...card, 150 + 350 * place) : [])),
  );
const [LEFT, MIDDLE, RIGHT] = [
  ['522', 3],
  ['225', 2],
  ['13331', 4],
];
const deck = [{ code: '4335', value: 3 }];
const byPhoto = (dice, ...cards) => new WatchedGame([], reading(), { way: 'photo', deck }).photo(photo(dice, ...cards));

test.each([
  ['the middle one', [undefined, ['433', 2], RIGHT], 2],
  ['the left one', [['433', 2], undefined, RIGHT], 3],
])('of two cards that a photo lacks, the one with a new card on its spot was won: %s', (_, cards, value) => {
  const game = byPhoto(seenDice('2254c'), LEFT, MIDDLE, RIGHT).photo(photo(seenDice('13345', 260, 760), ...cards));
  expect([game.state.loot, game.rolls.at(-1)]).toEqual([[[value], []], '13345']);
});

test.each([
  ['the next roll', [...seenDice('33', 950, 520), ...seenDice('524', 330, 700)], '4xx5', ['22544', '23322', '524']],
  ['the same roll again', seenDice('23322', 260, 760), '4335', ['22544', '23322']],
])('a roll that was shown without the new card counts once a photo of %s has that card', (_, dice, code, rolls) => {
  const game = byPhoto(seenDice('22544'), ['1114', 3], MIDDLE, RIGHT);
  game.photo(photo(seenDice('23322', 260, 760), ['1114', 3], undefined, RIGHT)).answer({ about: 'nothing' });
  game.photo(photo(dice, ['1114', 3], [code, 3], RIGHT));
  expect([game.state.loot, game.state.player, game.says]).toEqual([[[2], []], 1, undefined]);
  expect(game.rolls).toEqual(rolls.map((faces) => Array.from(faces).sort().join('')));
});

test('a card that came and went while an old one was out of sight still counts for its winner', () => {
  const game = byPhoto(seenDice('22544'), ['1114', 3], MIDDLE, RIGHT);
  game.photo(photo(seenDice('43352', 260, 760), ['1114', 3], ['4335', 3], undefined));
  game.photo(photo(seenDice('11522', 230, 690), ['1114', 3], ['544', 2], RIGHT));
  expect([game.state.loot, game.state.player]).toEqual([[[2], [3]], 0]);
});

test('a card that a photo lacks is asked for, and the photo that is taken again replaces that one', () => {
  const [dice, left] = [seenDice('13345', 260, 760), ['1114', 3]];
  const game = byPhoto(seenDice('22544'), left, MIDDLE, RIGHT).photo(photo(dice, undefined, ['4335', 3], RIGHT));
  expect(game.findings.mismatch).toMatchObject({ kind: 'card-unseen', code: '1114' });
  expect(game.draft).toEqual([]);
  game.photo(photo(dice, left, ['4335', 3], RIGHT));
  expect([game.says, game.state.loot, game.rolls]).toEqual([undefined, [[2], []], ['22445', '13345']]);
});

test('the last photo of a game needs no new card', () => {
  const cards = ['1114', '225', '13331'].map((code) => ({ code, value: 2, covered: Array.from(code, () => false) }));
  const lastCards = { type: 'resync', display: cards, pile: 0, player: 0, aside: [], won: [] };
  const [left, right] = [
    ['1114', 2],
    ['13331', 2],
  ];
  const game = new WatchedGame([...OPENING, lastCards], reading(), { way: 'photo' }).photo(
    photo(seenDice('22544'), left, MIDDLE, right),
  );
  game.photo(photo([...seenDice('225', 850, 560), ...seenDice('22544').slice(3)], left, undefined, right));
  expect([game.says, game.count().state.phase, game.says]).toEqual(['safes', 'over', undefined]);
});

test('a new card whose code is the beginning of the old one is told by its value', () => {
  const setting = { way: 'photo', deck: [{ code: '315', value: 2 }] };
  const game = new WatchedGame([], reading(), setting).photo(photo(seenDice('31524'), ['3152', 3], ['555', 2], RIGHT));
  game.photo(photo(seenDice('44511', 260, 760), ['315', 2], ['555', 2], RIGHT));
  expect([game.state.loot, game.state.display[0].code]).toEqual([[[3], []], '315']);
});

test('a new card that is not in sight is asked for again at a later turn, though the first was waved away', () => {
  const game = byPhoto(seenDice('22544'), ['111', 2], MIDDLE, RIGHT);
  game.photo(photo(seenDice('11122', 260, 760), ['111', 2], undefined, RIGHT));
  expect([game.says, game.answer({ about: 'nothing' }).says]).toEqual(['card-unseen', undefined]);
  game.photo(photo(seenDice('11122', 260, 760), ['111', 2], ['544', 2], RIGHT));
  game.photo(photo(seenDice('24455', 330, 690), undefined, ['544', 2], RIGHT));
  expect([game.says, game.state.loot]).toEqual(['card-unseen', [[2], [2]]]);
});

test('a new card is asked for though the next roll happens to show the faces of the last', () => {
  const game = byPhoto(seenDice('22544'), ['111', 2], MIDDLE, RIGHT);
  expect(game.photo(photo(seenDice('44252', 260, 760), ['111', 2], undefined, RIGHT)).says).toBe('card-unseen');
});

test('a first photo that lacks a card is asked for again, and its roll counts', () => {
  const game = byPhoto(seenDice('22544'), LEFT, undefined, RIGHT);
  expect(game.says).toBe('card-unseen');
  expect(game.photo(photo(seenDice('22544'), LEFT, MIDDLE, RIGHT)).rolls).toEqual(['22445']);
});

test('a photo that cuts off a card is asked for again, and the card stays in play', () => {
  const game = new WatchedGame(OPENING, reading(), { way: 'photo' }).photo(reading(seenDice('33444')));
  game.photo(photo(seenDice('521', 260, 760), ['225', 2], ['1xx55', 4]));
  expect(game.findings.mismatch).toMatchObject({ kind: 'card-unseen', code: '3152' });
  expect([game.state.display[0].code, game.rolls]).toEqual(['3152', ['33444', '125']]);
});

test('the last two cards are both won, though the third is slid to the far end of the row', () => {
  const codes = ['522', '314', '13331'];
  const cards = codes.map((code) => ({ code, value: 2, covered: Array.from(code, (_, place) => place === 0) }));
  const lastCards = { type: 'resync', display: cards, pile: 1, player: 0, aside: [], won: [] };
  const [left, middle, right] = codes.map((code) => [`x${code.slice(1)}`, 2]);
  const game = new WatchedGame([...OPENING, lastCards], reading(), { way: 'photo' });
  game.photo(photo(seenDice('22145'), left, middle, right)).photo(photo([], right));
  expect([game.count().state.phase, game.state.loot]).toEqual(['over', [[2, 2], []]]);
});

test('a photo that lacks a card is taken again, though a cracked one still lies in it', () => {
  const game = new WatchedGame([...OPENING, roll('22544'), keep('2@10', '2@11', '5@12'), stop], reading(), {
    way: 'photo',
  });
  const cards = CARDS.with(1, seenCard('xxx', 2, 500));
  game.photo(reading([], cards));
  expect(game.photo(reading([], cards.slice(1))).findings.mismatch).toMatchObject({
    kind: 'card-unseen',
    code: '3152',
  });
});
