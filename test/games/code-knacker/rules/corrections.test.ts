import { expect, test } from 'vitest';
import { safesMet } from '../../../../src/games/code-knacker/deck/deck.ts';
import { gameLog } from '../../../../src/games/code-knacker/log/log.ts';
import { afterMove, giveWin } from '../../../../src/games/code-knacker/moves/moves.ts';
import { attempt, keep, OPENING, play, report, reveal, roll, stop } from '../../../support/games/play.ts';

const CRACKED = [...OPENING, roll('22544'), keep('2@10', '2@11', '5@12')];
const WON = [...CRACKED, stop, reveal('411')];
const card = (code, covered = Array.from(code, () => false)) => ({ code, value: code.length - 1, covered });
const resync = (changes) => ({
  type: 'resync',
  display: ['123', '234', '345'].map((code) => card(code)),
  pile: 17,
  player: 1,
  aside: [],
  won: [],
  ...changes,
});

test('a forced end with no roll puts the cracked card under the pile', () => {
  expect(report([...CRACKED, { type: 'forced-end' }])).toMatchObject({
    scores: [0, 0],
    pile: 20,
    turns: [{ player: 0, end: 'forced' }],
  });
});

test('a forced end with no roll after a fresh five leaves no die aside', () => {
  const fresh = [...OPENING, roll('225cc'), keep('2@10', '2@11', '5@12', 'c', 'c'), { type: 'forced-end' }];
  expect(play(fresh).turns).toMatchObject([{ ending: 'nothing-fits', aside: [] }]);
});

test('a past win is given away, and later turns stay as they are', () => {
  const later = [...WON, roll('41144'), keep('4@10', '1@11', '1@12'), stop, reveal('555')];
  const { events } = afterMove({ events: later, draft: [] }, giveWin(play(later, 3), 0, 2));
  expect(report(events, 3)).toMatchObject({ scores: [0, 2, 2], player: 2, turns: [{ player: 2 }, { player: 1 }] });
});

test('giving the latest win away also moves the turn on from its winner', () => {
  const { events } = afterMove({ events: WON, draft: [] }, giveWin(play(WON, 3), 0, 1));
  expect(report(events, 3)).toMatchObject({ scores: [0, 2, 0], player: 2 });
});

test.each([
  ['is still open', [roll('44444')], 2],
  ['has just ended a turn by force', [roll('44444'), keep('4@10'), roll('4444')], 0],
])('giving the latest win away moves the turn on by one when the last roll %s', (_, later, player) => {
  const before = [...WON, ...later];
  const { events } = afterMove({ events: before, draft: [] }, giveWin(play(before, 3), 0, 1));
  expect(play(events, 3)).toMatchObject({ player, phase: play(before, 3).phase, loot: [[], [2], []] });
});

test.each([
  ['the game was corrected', resync({ display: play(WON).display, pile: 18, player: 0 })],
  ['a turn was skipped', { type: 'skip', player: 1 }],
  ['the turn was handed over', { type: 'hand-over', player: 0 }],
])('giving a win away leaves the present turn alone if %s since', (_, order) => {
  const worthFive = { type: 'correct', card: 1, code: '411', value: 5, covered: [true, true, false] };
  const before = [...WON, order, worthFive, roll('14444'), keep('1@12')];
  const { events } = afterMove({ events: before, draft: [] }, giveWin(play(before), 0, 1));
  expect(report([...events, stop]).scores).toEqual([5, 2]);
});

test('a win that was given to the wrong player moves the turn again', () => {
  const give = (events, player) => afterMove({ events, draft: [] }, giveWin(play(events, 3), 0, player)).events;
  expect(play(give(give(WON, 1), 2), 3).player).toBe(0);
});

const revalue = (value, turn = 0, card = 0) => ({ type: 'revalue', turn, card, value });
const correctAward = (award, player, value) => ({ type: 'correct-award', award, player, value });
const award = (player, value) => ({ type: 'award', player, value });

test('a won card gets its real value, for whoever holds it, and is remembered with it', () => {
  const events = [...WON, { type: 'reassign', turn: 0, player: 1 }, revalue(5), revalue(4)];
  expect(play(events)).toMatchObject({ loot: [[], [4]], turns: [{ cracked: [{ code: '225', value: 4 }] }] });
  expect(play([...events, { type: 'reassign', turn: 0, player: 0 }]).loot).toEqual([[4], []]);
  expect(safesMet(2, events).map(({ value }) => value)).toEqual([3, 4, 4, 2]);
});

test('a correction leaves an open roll last, and its dice picked', () => {
  const [before, draft] = [[...WON, roll('44444')], keep('4@10').dice];
  expect(afterMove({ events: before, draft }, { kind: 'correct-win', event: revalue(3) })).toEqual({
    events: [...WON, revalue(3), roll('44444')],
    draft,
  });
});

test('cards entered by hand are counted in one row, and correcting one can change who has won', () => {
  const unseen = resync({ won: [{ player: 0, value: 3 }] });
  const events = [...WON, unseen, { type: 'scores-only' }, award(1, 2), award(0, 2), { type: 'finish' }];
  expect(
    gameLog(2, events)
      .flatMap(({ steps }) => steps.map(({ awards }) => awards))
      .filter(({ length }) => length),
  ).toEqual([[0], [1], [2]]);
  expect(report(events)).toMatchObject({ scores: [7, 2], winners: [0] });
  expect(report([...events, correctAward(0, 1, 3), correctAward(0, 1, 4), revalue(3)])).toMatchObject({
    over: true,
    scores: [5, 6],
    cardsWon: [2, 2],
    winners: [1],
  });
});

test('a card entered by hand can be struck out, which frees it, and be given to somebody again', () => {
  const events = [{ type: 'scores-only' }, award(0, 5), award(1, 2), correctAward(0, null, 5)];
  expect(report(events)).toMatchObject({ scores: [0, 2], cardsWon: [0, 1], pile: 21 });
  expect(report([...events, correctAward(0, 1, 5)])).toMatchObject({ scores: [0, 7], pile: 20 });
  const allGone = [...events, ...Array(21).fill(award(0, 2))];
  expect(attempt([...allGone, correctAward(0, 1, 5)]).reason.rule).toBe('no-cards-left');
});

test('the last card can be given back, unless an empty slot needs it', () => {
  const giveBack = (table) => {
    const struck = [resync({ won: [{ player: 0, value: 2 }] }), correctAward(0, null, 2)];
    return attempt([...OPENING, ...struck, resync(table), correctAward(0, 0, 2)]);
  };
  const gap = [card('123'), card('234'), null];
  expect(giveBack({ pile: 1 }).value).toMatchObject({ pile: 0, loot: [[2], []], lastTurn: false });
  expect(giveBack({ display: gap, pile: 2 }).value).toMatchObject({ pile: 1, phase: 'reveal' });
  expect(giveBack({ display: gap, pile: 1 }).reason.rule).toBe('no-cards-left');
});

test('with scores only, the last card can be given back', () => {
  const all = [{ type: 'scores-only' }, ...Array(22).fill(award(0, 2))];
  expect(report([...all, correctAward(0, null, 2), correctAward(0, 1, 2)])).toMatchObject({ scores: [42, 2], pile: 0 });
});

test('a solo player’s last turn is not the last once a struck card is back on the pile', () => {
  const last = [...OPENING, resync({ pile: 0, player: 0, won: [{ player: 0, value: 2 }] })];
  const isLast = (...events) => play([...last, ...events], 1).lastTurn;
  expect([isLast(correctAward(0, 0, 5)), isLast(correctAward(0, null, 2))]).toEqual([true, false]);
  expect(isLast(roll('c1111'), keep('c'), stop, correctAward(0, null, 2))).toBe(true);
});

test('a game that is ended before any card is won has no winner', () => {
  expect(report([{ type: 'scores-only' }, { type: 'finish' }])).toMatchObject({ over: true, winners: [] });
});

const DEALT = [{ type: 'deal', cards: Array(22).fill({ code: '225', value: 2 }) }, ...CRACKED.slice(3), stop];

test('a table that is right sets the cards, the turn and the wins', () => {
  const state = play([...WON, resync({ aside: [1, 'chip'], won: [{ player: 1, value: 5 }] })]);
  expect(state).toMatchObject({ phase: 'decide', player: 1, loot: [[2], [5]], pile: 17, discarded: 0 });
  expect(state.aside).toEqual([1, 'chip']);
});

test('a table that is right drops an open roll, and sets the order only if the turn is another’s', () => {
  const [same, other] = [0, 1].map((player) => play([...OPENING, roll('c4444'), resync({ player })]));
  expect([same.rolled, same.orderSetIn, other.orderSetIn]).toEqual([[], undefined, 0]);
});

test.each([
  [
    'a slot that the pile can just fill goes on',
    2,
    { display: [card('123'), card('234'), null], pile: 1 },
    { phase: 'reveal', discarded: 19 },
  ],
  [
    'a slot that the pile cannot fill is over',
    2,
    { display: [card('123'), card('234'), null], pile: 0 },
    { phase: 'over' },
  ],
  ['one die aside goes on with that turn', 2, { aside: [1] }, { phase: 'decide' }],
  ['a fresh five goes on with that turn', 2, { aside: [1, 2, 3, 'chip', 'chip'] }, { phase: 'decide' }],
  ['no pile is not the last turn of two players', 2, { pile: 0 }, { phase: 'roll', lastTurn: false }],
  ['one card in the pile is not a solo player’s last turn', 1, { pile: 1, player: 0 }, { lastTurn: false }],
  ['no pile gives a solo player one last turn', 1, { pile: 0, player: 0 }, { phase: 'roll', lastTurn: true }],
])('a table that is right with %s', (_, seats, table, state) => {
  expect(play([...OPENING, resync(table)], seats)).toMatchObject(state);
});

test.each([
  ['roll-first', [...OPENING, { type: 'forced-end' }]],
  ['no-such-win', [...CRACKED, { type: 'forced-end' }, { type: 'reassign', turn: 0, player: 1 }]],
  ['no-such-win', [...OPENING, roll('c4444'), keep('c'), stop, { type: 'reassign', turn: 0, player: 1 }]],
  ['no-such-win', [...WON, { type: 'reassign', turn: 1, player: 1 }]],
  ['no-such-player', [...WON, { type: 'reassign', turn: 0, player: 2 }]],
  ['no-such-win', [...CRACKED, { type: 'forced-end' }, revalue(3)]],
  ['no-such-win', [...WON, revalue(3, 1)]],
  ['no-such-win', [...WON, revalue(3, 0, 1)]],
  ['no-such-win', [...WON, correctAward(0, 0, 3)]],
  ['no-such-player', [{ type: 'scores-only' }, award(0, 2), correctAward(0, 2, 3)]],
  ['cards-on-screen', [...DEALT, revalue(3)]],
  ['cards-on-screen', [...DEALT, { type: 'scores-only' }]],
  ['paused', [...WON, { type: 'pause' }, revalue(3)]],
  ['malformed-event', [...WON, revalue(6)]],
  ['no-such-player', [...WON, { type: 'hand-over', player: 2 }]],
  ['no-such-player', [...WON, resync({ won: [{ player: 2, value: 2 }] })]],
  ['no-cards-left', [...WON, resync({ pile: 19 })]],
  ['dice-count', [...WON, resync({ aside: [1, 2, 3, 4, 'chip'] })]],
  ['dice-count', [...WON, resync({ aside: Array(6).fill('chip') })]],
  ['dice-count', [...WON, resync({ aside: [1], display: [card('123'), card('234'), null] })]],
  ['marker-count', [...WON, resync({ display: [card('123', [true]), card('234'), card('345')] })]],
])('%s is refused (case %#)', (rule, events) => {
  expect(attempt(events).reason).toMatchObject({ rule, event: events.length - 1 });
});
