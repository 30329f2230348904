import { expect, test } from 'vitest';
import { remembered } from '../../../../src/games/code-knacker/follow/cards/cards.ts';
import { asItStands, pileLeft } from '../../../../src/games/code-knacker/follow/asking/table-is-right.ts';
import { keep, OPENING, play, reveal, roll, stop } from '../../../support/games/play.ts';
import { CARDS, reading, seenCard, seenDice } from '../../../support/seen.ts';
import { WatchedGame } from '../../../support/games/watched-game.ts';

const middle = (code) => seenCard(code, 2, 500);
const rolled = (text) => new WatchedGame().throw(seenDice(text));
const CRACKED = [...OPENING, roll('22544'), keep('2@10', '2@11', '5@12')];

test.each([
  ['is gone after a while', (game) => game.wait(8000), 'card-gone'],
  [
    'is not gone while a hand is at work there',
    (game) => game.frames(100, [[[480, 380, 180, 580]]], game.seen),
    undefined,
  ],
])('a card that cannot be seen %s', (_, happen, says) => {
  expect(happen(new WatchedGame().middleCard(undefined, 300)).says).toBe(says);
});

test.each([
  ['one place', seenCard('x15', 3, 150, false)],
  ['all but two', undefined],
])('a card of which a hand hides %s is still that card', (_, seen) => {
  const game = rolled('33444');
  const parts = seen ? [] : [seenCard('x1', 3, 150, false)];
  game.seen = { ...reading(game.seen.dice, [...(seen ? [seen] : []), ...CARDS.slice(1)]), parts };
  expect([game.jolt().wait(8000).draft, game.says]).toEqual([keep('3@00').dice, undefined]);
});

test('a die put on its digit stands for a marker', () => {
  const onIt = { face: 2, sure: true, box: CARDS[1].digits[1] };
  expect(rolled('2244c').handle({ dice: [onIt, ...seenDice('2244c').slice(1)] }).draft).toEqual(keep('2@11').dice);
});

test('a die whose marker is yet to be laid is not guessed to crack a card', () => {
  const events = [...OPENING, roll('22444'), keep('2@10', '2@11'), stop];
  const game = new WatchedGame(events, reading([], CARDS.with(1, middle('xx5')))).throw(seenDice('54444'));
  expect(game.throw(seenDice('1333', 260, 830)).events.at(-2)).toMatchObject({ dice: [{ face: 5, card: 2 }] });
});

test('a fifth marker ends the turn, with no further roll to show it', () => {
  const game = rolled('22133').handle({ cards: [seenCard('xx52', 3, 150), middle('xx5'), seenCard('1x355', 4, 800)] });
  expect(game.state.turns).toMatchObject([{ ending: 'out-of-dice' }]);
});

test('a marker laid after the cracked card was taken is one more die of that turn', () => {
  const game = rolled('22514').middleCard(middle('xxx')).middleCard(undefined);
  expect(game.events.slice(-2)).toMatchObject([{ dice: { length: 3 } }, stop]);
  game.handle({ cards: [seenCard('3x52', 3, 150), CARDS[2]] });
  expect(game.events.slice(-2)).toMatchObject([{ dice: { length: 4 } }, stop]);
});

test('a marker laid after a stop is one more die from that turn’s last roll', () => {
  const events = [...OPENING, roll('22444'), keep('2@10'), stop];
  const game = new WatchedGame(events, reading([], CARDS.with(1, middle('x25')))).middleCard(middle('xx5'));
  expect(game.events.slice(-2)).toEqual([keep('2@10', '2@11'), stop]);
});

test.each([
  ['comes straight back from an empty pile', 0, ['225']],
  ['is not yet its successor while others lie on the pile', 5, []],
])('a lost card that lies there bare %s', (_, pile, codes) => {
  const counted = { type: 'resync', display: play(OPENING).display, pile, player: 0, aside: [], won: [] };
  const lost = [...OPENING, counted, ...CRACKED.slice(3), roll('44')];
  const game = new WatchedGame(lost, reading([], CARDS.with(1, middle('xxx')))).middleCard(middle('225'));
  expect(game.events.slice(lost.length)).toEqual(codes.map((code) => reveal(code)));
});

test('a new card is unsure while a known one cannot be found, since it may be that one misread', () => {
  const game = new WatchedGame([...CRACKED, stop], reading([], [middle('411'), CARDS[2]]));
  expect(game.findings.cards).toMatchObject([{ slot: 1, card: { sure: false } }]);
});

test('a solo player’s discards are not counted back into the pile', () => {
  const events = [...CRACKED, stop, reveal('411')];
  expect(pileLeft(asItStands({ events, state: play(events, 1) }), [])).toBe(17);
});

test('a sighting that surely has one place more fits a known card badly, and a doubtful one may have print beside it', () => {
  const card = { code: '41342', value: 4, covered: [true, true, true, false, true] };
  const sighting = (code, sure) => ({ ...seenCard(code, 4, 100, sure), spot: [100, 400, 300, 44] });
  const table = { now: 0, dice: [] };
  const memory = remembered(card, sighting('xxx4x', true), table);
  const [sure, doubtful] = [true, false].map((one) => remembered(card, sighting('xxx4xx', one), table, memory).fit);
  expect([sure < 0.01, doubtful]).toEqual([true, 1]);
});
