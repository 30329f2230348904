import { expect, test } from 'vitest';
import { cardsInView, isLeaving, rememberCards } from '../../src/games/code-knacker/follow/cards.ts';
import { tricklingRelief } from '../../src/games/code-knacker/follow/dice.ts';
import { newCards } from '../../src/games/code-knacker/follow/new-cards.ts';
import { asItStands, pileLeft } from '../../src/games/code-knacker/follow/table-is-right.ts';
import { keep, OPENING, play, reveal, roll, stop } from '../support/play.ts';
import { CARDS, reading, seenCard, seenDice } from '../support/seen.ts';
import { WatchedGame } from '../support/watched-game.ts';

const middle = (code) => seenCard(code, 2, 500);
const rolled = (text) => new WatchedGame().throw(seenDice(text));
const CRACKED = [...OPENING, roll('22544'), keep('2@10', '2@11', '5@12')];

test.each([
  ['is gone after a while', [], true],
  ['is not gone while a hand is at work there', [[480, 380, 180, 580]], false],
])('a card that cannot be seen %s', (_, hands, gone) => {
  const { display } = play(OPENING);
  const look = (memories, cards, now) => {
    const table = { ...reading([], cards), hands, now, lastThrow: 0 };
    return rememberCards(display, memories, table, cardsInView(display, table, memories));
  };
  const memories = [1000, 9000].reduce((so, now) => look(so, [CARDS[0], CARDS[2]], now), look([], CARDS, 0));
  expect(isLeaving(memories[1])).toBe(gone);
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
  ['comes straight back from an empty pile', 1, ['225']],
  ['is not yet its successor while others lie on the pile', 2, []],
])('a lost card that lies there bare %s', (_, pile, codes) => {
  const cards = newCards({ ...play([...CRACKED, roll('44')]), pile }, { located: CARDS, strangers: [] }, [], false);
  expect(cards.map(({ card }) => card.code)).toEqual(codes);
});

test('a new card is unsure while a known one cannot be found, since it may be that one misread', () => {
  const inView = { located: [undefined, undefined, CARDS[2]], strangers: [middle('411')] };
  expect(newCards(play([...CRACKED, stop]), inView, [], false)).toMatchObject([{ slot: 1, card: { sure: false } }]);
});

test('a solo player’s discards are not counted back into the pile', () => {
  const events = [...CRACKED, stop, reveal('411')];
  expect(pileLeft(asItStands({ events, state: play(events, 1) }), [])).toBe(17);
});

test.each([
  ['may be the first of a roll', 2, true],
  ['are not, if five came together', 5, false],
])('two thrown dice in view %s', (_, came, relief) => {
  const dice = seenDice('12345').map((die, id) => ({ ...die, id, since: 0, thrown: id < 2 }));
  const loose = dice.slice(0, came).map((die) => ({ die, moved: false, surprise: 10 }));
  expect(tricklingRelief({ loose }, { dice: dice.slice(0, 2) }) > 0).toBe(relief);
});
