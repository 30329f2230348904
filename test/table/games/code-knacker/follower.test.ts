import { describe, expect, test } from 'vitest';
import { idsOf } from '../../../../src/games/code-knacker/follow/asking/answers.ts';
import { tableIsRight } from '../../../../src/games/code-knacker/follow/asking/table-is-right.ts';
import { PRACTICE_DECK } from '../../../../src/games/code-knacker/deck/practice-deck.ts';
import { faces, keep, OPENING, play, reveal, roll, stop } from '../../../support/games/play.ts';
import { CARDS, moved, reading, seenCard, seenDice } from '../../../support/seen.ts';
import { WatchedGame } from '../../../support/games/watched-game.ts';

const FIRST = seenDice('2244c');
const ASIDE = seenDice('22', 1000, 560);
const rolled = (dice = FIRST) => new WatchedGame().throw(dice);
const middle = (code, sure = true) => seenCard(code, 2, 500, sure);
const unsureAt = (dice, index) => dice.with(index, { ...dice[index], sure: false });
const second = (text) => seenDice(text, 260, 830);

const FEW = [seenCard('111', 2, 150), middle('225'), seenCard('1133', 3, 800)];

describe('a roll', () => {
  test.each([
    ['it lies there', (game) => game.wait(20_000)],
    ['the phone is bumped', (game) => game.jolt(moved(game.seen, 70, 40, 0.2))],
    ['the light changes', (game) => game.jolt()],
    ['a hand passes', (game) => game.frames(8, [[[150, 650, 800, 310]]], reading()).wait()],
    ['a die is nudged', (game) => game.handle({ dice: FIRST.with(0, seenDice('2', 230, 610)[0]) })],
    ['all are pushed to the next player', (game) => game.handle({ dice: second('c4242') })],
  ])('counts once when %s', (_, happen) => {
    const game = happen(rolled());
    expect([game.rolls, game.says]).toEqual([['2244c'], undefined]);
  });

  test('takes a six for the chip', () => {
    expect(rolled(seenDice('66123')).rolls).toEqual(['123cc']);
  });

  test('waits for dice that trickle in, so four useless ones force nothing', () => {
    const four = seenDice('4444');
    const game = rolled(four);
    expect([game.rolls, game.says]).toEqual([[], 'missing-die']);
    expect(game.throw(second('2'), four).rolls).toEqual(['24444']);
  });

  test('is not followed by another in the same breath', () => {
    const cards = [seenCard('x152', 3, 150), middle('xx5'), CARDS[2]];
    const [first, late] = [second('c3'), seenDice('5', 700, 830)];
    const game = rolled(seenDice('223cc')).handle({ dice: [], cards }).throw(first, [], 200);
    game.frames(4, [[late[0].box]]);
    game.seen = reading([...first, ...late], cards);
    expect(game.wait().rolls.length).toBeLessThan(3);
  });

  test('with the same faces as the last counts again', () => {
    const game = rolled()
      .handle({ dice: [...ASIDE, ...FIRST.slice(2)] })
      .middleCard(middle('xx5'));
    expect(game.throw(second('44c'), ASIDE).rolls).toEqual(['2244c', '44c']);
  });

  test('counts when its dice are picked up and thrown back onto their own spots between two readings', () => {
    const game = rolled()
      .handle({ dice: [...ASIDE, ...FIRST.slice(2)] })
      .middleCard(middle('xx5'));
    const spots = FIRST.slice(2).map(({ box }) => [box]);
    game.frames(3, [[[150, 560, 800, 400]]]).frames(6, []);
    expect(game.frames(4, spots).wait().rolls).toEqual(['2244c', '44c']);
  });

  test('counts when one die seems never to have moved, and the dice aside are in view', () => {
    const dice = seenDice('22444');
    const game = rolled(dice)
      .handle({ dice: [...ASIDE, ...dice.slice(2)] })
      .middleCard(middle('xx5'));
    expect(game.throw(second('53'), [...ASIDE, dice[2]]).rolls).toEqual(['22444', '345']);
  });

  test('with an unsure die is entered unasked, unless the turn hangs on that die', () => {
    expect([rolled(unsureAt(FIRST, 0))].map(({ rolls, says }) => [rolls, says])).toEqual([[['2244c'], undefined]]);
    const game = rolled(unsureAt(seenDice('44444'), 0));
    expect([game.rolls, game.says]).toEqual([[], 'roll']);
    expect(game.confirm(faces('24444')).state).toMatchObject({ phase: 'keep', rolled: faces('24444') });
  });

  test('is not made of dice that lie about at set-up, unless a marker is laid for one', () => {
    const game = new WatchedGame(OPENING, reading(FIRST));
    expect([game.rolls, game.says]).toEqual([[], undefined]);
    expect(game.middleCard(middle('x25')).rolls).toEqual(['2244c']);
  });

  test('with a die that is not found asks for that die, and never makes one up', () => {
    const game = rolled(seenDice('2244'));
    expect([game.rolls, game.findings.question]).toMatchObject([[], { kind: 'missing-die', faces: [2, 2, 4, 4] }]);
    expect(game.follower.tableAsSeen).toMatchObject({ aside: [], roll: [] });
    expect(game.confirm(faces('22443')).rolls).toEqual(['22344']);
  });

  test('with a die that is never found is left out of the record, and its markers count', () => {
    const game = rolled(seenDice('2244')).handle({ dice: ASIDE }).middleCard(middle('xx5')).throw(second('135'), ASIDE);
    expect(game.events.slice(3)).toMatchObject([{ type: 'resync', aside: [2, 2], player: 0 }, roll('135')]);
  });

  test('that was none is taken back and left alone, and the real one counts', () => {
    const game = rolled();
    game.deny().wait();
    expect([game.rolls, game.says]).toEqual([[], undefined]);
    expect(game.throw(second('13555')).rolls).toEqual(['13555']);
  });

  test('with an unsure die needs no answer once a marker says what the die showed', () => {
    const game = rolled(FIRST.with(2, { ...FIRST[2], sure: false })).middleCard(middle('22x'));
    expect([game.rolls, game.draft, game.says]).toEqual([['2245c'], keep('5@12').dice, undefined]);
  });

  test('that the players have confirmed is not changed by a marker', () => {
    const game = rolled(unsureAt(seenDice('44444'), 0))
      .confirm(faces('24444'))
      .middleCard(middle('22x'));
    expect([game.rolls, game.says]).toEqual([['24444'], 'stray-marker']);
  });

  test('that is asked about may be denied, and the real one counts', () => {
    const game = rolled(unsureAt(seenDice('44444'), 0));
    game.answer({ about: 'no-roll', dice: idsOf(game.findings.question.dice) }).wait();
    expect([game.rolls, game.says]).toEqual([[], undefined]);
    expect(game.throw(second('13555')).rolls).toEqual(['13555']);
  });

  test('is not made up of one die and those aside, after the camera has looked away', () => {
    const aside = seenDice('11', 1000, 560);
    const cards = [seenCard('3x52', 3, 150), CARDS[1], seenCard('x3355', 4, 800)];
    const game = rolled(seenDice('11444')).handle({ dice: aside, cards });
    game.lookAway(game.seen).throw(second('4'), aside);
    expect([game.rolls, game.state.player]).toEqual([['11444'], 0]);
  });

  test('that was denied for a cocked die counts once that die is rolled again', () => {
    const game = rolled().deny();
    expect(game.throw(second('5'), FIRST.slice(0, 4)).rolls).toEqual(['22445']);
  });

  test('that was entered before a reload is not asked about again', () => {
    const game = new WatchedGame([...OPENING, roll('2244c')], reading(FIRST));
    expect([game.rolls, game.says]).toEqual([['2244c'], undefined]);
  });

  test('is not entered twice when it was tapped in first, nor again when it was undone', () => {
    const typed = new WatchedGame().make({ kind: 'roll', faces: faces('2244c') }).throw(FIRST);
    expect([typed.rolls, typed.says]).toEqual([['2244c'], undefined]);
    const undone = Object.assign(rolled(), { events: OPENING }).consider().wait();
    expect([undone.rolls, undone.says]).toEqual([[], undefined]);
  });

  test('is followed with the cards on the screen, whatever cards lie about', () => {
    const cards = [...OPENING, ...PRACTICE_DECK.slice(3)].map(({ code, value }) => ({ code, value }));
    const game = new WatchedGame([{ type: 'deal', cards }], reading([], [])).throw(FIRST).pick('2@10', '2@11');
    expect(game.middleCard(middle('444')).throw(second('251')).events.slice(-2)).toEqual([
      keep('2@10', '2@11'),
      roll('251'),
    ]);
  });
});

describe('setting aside', () => {
  test.each([
    ['pushed to the side', ASIDE],
    ['out of the picture', []],
    ['left where they fell', FIRST.slice(0, 2)],
    ['one in view and one not', ASIDE.slice(1)],
  ])('needs only markers, with the dice %s', (_, aside) => {
    const game = rolled()
      .handle({ dice: [...aside, ...FIRST.slice(2)] })
      .middleCard(middle('xx5'));
    expect(game.draft).toEqual(keep('2@10', '2@11').dice);
    expect(game.throw(second('251'), aside).events.slice(-2)).toEqual([keep('2@10', '2@11'), roll('251')]);
  });

  test('follows a marker that is moved before the next roll', () => {
    const game = rolled().middleCard(middle('x25'));
    expect(game.handle({ cards: CARDS.with(0, seenCard('315x', 3, 150)) }).draft).toEqual(keep('2@03').dice);
  });

  test('guesses at a die that has left the picture, until a late marker says what it was', () => {
    const game = rolled().throw(second('1355'));
    expect([game.events.at(-2), game.says]).toMatchObject([{ dice: { length: 1 } }, undefined]);
    expect(game.middleCard(middle('2x5')).events.slice(-2)).toEqual([keep('2@11'), roll('1355')]);
  });

  test('that is undone is not entered again until the table changes', () => {
    const game = Object.assign(rolled().middleCard(middle('x25')), { draft: [] })
      .consider()
      .wait();
    expect(game.draft).toEqual([]);
    expect(game.middleCard(middle('xx5')).draft).toHaveLength(2);
  });

  test('by taps and by markers enters each die once', () => {
    const game = rolled().pick('2@10', '2@11').middleCard(middle('xx5')).throw(second('251'));
    expect(game.events).toEqual([...OPENING, roll('2244c'), keep('2@10', '2@11'), roll('251')]);
  });

  test('and then five new dice is a stop with nothing to take', () => {
    const game = rolled().middleCard(middle('xx5')).throw(second('13355'));
    expect([game.events.slice(-2), game.state.player]).toEqual([[stop, roll('13355')], 1]);
  });

  test('five with two chips and rolling five is the same player', () => {
    const game = rolled(seenDice('223cc')).handle({
      dice: seenDice('223cc', 300, 560),
      cards: [seenCard('x152', 3, 150), middle('xx5'), CARDS[2]],
    });
    game.throw(second('13455'));
    expect([game.state.player, game.rolls.length, game.says]).toEqual([0, 2, undefined]);
  });

  test('in a photo of all five leaves the three that were rolled', () => {
    expect(
      rolled()
        .pick('2@10', '2@11')
        .photo(reading([...seenDice('22', 1000, 560), ...second('4c4')])).rolls,
    ).toEqual(['2244c', '44c']);
  });

  test('the last die is told from the others by the rolling area', () => {
    const aside = seenDice('2253', 300, 520);
    const game = rolled(seenDice('22534')).handle({
      dice: aside,
      cards: [seenCard('x1x2', 3, 150), middle('xx5'), CARDS[2]],
    });
    game.loop.markArea([150, 650, 900, 300]);
    expect(game.handle({ dice: [...aside, ...second('1')] }).rolls).toEqual(['22345', '1']);
  });
});

describe('a cracked card', () => {
  const cracked = () =>
    rolled(seenDice('22544')).handle({ dice: seenDice('44', 650), cards: CARDS.with(1, middle('xxx')) });
  /** One die is left, and half of its faces fit nothing. */
  const risky = () =>
    new WatchedGame(
      ['111', '225', '1133'].map((code) => reveal(code)),
      reading([], FEW),
    )
      .throw(seenDice('22514'))
      .handle({ dice: seenDice('4', 800), cards: [seenCard('x11', 2, 150), middle('xxx'), FEW[2]] });
  const replaced = (game, code = '411') =>
    game.middleCard(middle('225'), 500).middleCard(undefined).middleCard(middle(code));

  test('that leaves is won, and the next is entered', () => {
    const game = replaced(cracked());
    expect([game.events.slice(-2), game.state.loot]).toEqual([
      [stop, reveal('411')],
      [[2], []],
    ]);
  });

  test('that is the last ends the game only once the table is calm, since another may follow it', () => {
    const { display } = play(OPENING);
    const emptyPile = { type: 'resync', display, pile: 0, player: 0, aside: [], won: [] };
    const game = new WatchedGame([...OPENING, emptyPile]).throw(seenDice('22544')).middleCard(middle('xxx'));
    expect(game.middleCard(middle('225'), 1000).state.phase).toBe('keep');
    expect(game.wait(8000).count().state).toMatchObject({ phase: 'over', loot: [[2], []] });
  });

  test('is told from one that looks the same under its markers by where it lay', () => {
    const marked = (card, code) => ({ type: 'correct', card, code, value: 2, covered: [true, true, false] });
    const [left, right] = [seenCard('xx5', 2, 150), middle('xx5')];
    const events = [reveal('315'), reveal('225'), reveal('13355'), marked(0, '315'), marked(1, '225')];
    const game = new WatchedGame(events, reading([], [left, right, CARDS[2]])).throw(seenDice('54444'));
    game.handle({ cards: [left, middle('xxx'), CARDS[2]] }).handle({ cards: [left, middle('411'), CARDS[2]] });
    expect(game.state.turns[0].cracked).toMatchObject([{ code: '225' }]);
  });

  test('that the players leave lying as they roll on has its missing marker pointed out', () => {
    const events = [...OPENING, roll('22544'), keep('2@10', '2@11', '5@12'), roll('44')];
    const game = new WatchedGame(events, reading([], CARDS.with(1, middle('xx5'))));
    expect(game.wait().says).toBeUndefined();
    expect(game.throw(second('13355')).findings.mismatch).toMatchObject({ markers: [{ code: '225', face: 5 }] });
  });

  test('that leaves after a forced end is lost', () => {
    const game = replaced(cracked().throw(second('44')));
    expect([game.events.slice(-2), game.state.loot]).toEqual([
      [roll('44'), reveal('411')],
      [[], []],
    ]);
  });

  test('is asked about when the other dice were picked up and never seen again', () => {
    expect(replaced(risky().handle({ dice: [] }, 4000)).says).toBe('won-or-lost');
  });

  test('is asked about when the last die was away for long, and has its old face', () => {
    const game = risky()
      .handle({ dice: [] }, 4000)
      .handle({ dice: seenDice('4', 560, 720) });
    expect(replaced(game).says).toBe('won-or-lost');
  });

  test('is taken for lost when the last die, which fitted nothing, comes to rest elsewhere unseen', () => {
    const game = risky()
      .handle({ dice: [] }, 4000)
      .handle({ dice: seenDice('4', 560, 720) });
    expect(replaced(game).state.loot).toEqual([[], []]);
  });

  test.each([
    ['won', [[2], []]],
    ['lost', [[], []]],
  ])('is asked about when dice were snatched up unread, and may be %s', (answer, loot) => {
    const game = risky()
      .handle({ dice: [] })
      .frames(
        4,
        second('4').map(({ box }) => [box]),
      );
    replaced(game);
    expect([game.says, game.state.loot]).toEqual(['won-or-lost', [[2], []]]);
    game.winner(answer === 'won' ? 0 : undefined);
    expect([game.state.loot, game.events.at(-1)]).toEqual([loot, reveal('411')]);
  });
});

describe('new cards', () => {
  const WON = [...OPENING, roll('22544'), keep('2@10', '2@11', '5@12'), stop];
  const withMiddle = (card) => reading([], CARDS.with(1, card));

  test('may be photographed with the old dice in view', () => {
    const game = new WatchedGame(OPENING, reading(), { way: 'photo' }).photo(reading(seenDice('22544')));
    game
      .pick('2@10', '2@11', '5@12')
      .make({ kind: 'stop' })
      .photo({ ...withMiddle(middle('411')), dice: seenDice('22544') });
    expect(game.events).toEqual([...WON, reveal('411')]);
  });

  test('are only proposed at set-up', () => {
    const game = new WatchedGame([]);
    expect([game.events, game.findings.cards.map(({ card }) => card.code)]).toEqual([[], ['3152', '225', '13355']]);
  });

  test('are entered unasked in play, also when the others were slid along', () => {
    const slid = reading([], [CARDS[0], seenCard('13355', 4, 450), seenCard('411', 2, 850)]);
    expect(new WatchedGame(WON, slid).events.at(-1)).toEqual(reveal('411'));
  });

  test.each([
    ['the cracked card is still there', middle('xxx'), 0],
    ['its last marker was never laid', middle('xx5'), 0],
    ['it has only lost its markers', middle('225'), 0],
    ['the new card is unsure', middle('411', false), 1],
  ])('are not entered while %s', (_, card, proposals) => {
    const game = new WatchedGame(WON, withMiddle(card));
    expect([game.events, game.findings.cards.length]).toEqual([WON, proposals]);
  });
});

describe('when the table disagrees', () => {
  test('a marker with no die for it is shown, until the players say that they will fix it', () => {
    const game = rolled().middleCard(middle('22x'), 1000);
    expect(game.says).toBeUndefined();
    expect(game.wait().findings.mismatch).toEqual({
      kind: 'stray-marker',
      markers: [{ code: '225', face: 5 }],
      where: [CARDS[1].digits[2]],
    });
    game.answer({ about: 'nothing' });
    expect(game.wait().says).toBeUndefined();
  });

  test('a marker with no die for it is not put down to the next roll, though that has one', () => {
    const game = rolled().middleCard(middle('22x'), 500).throw(second('13555'));
    expect([game.draft, game.wait().says]).toEqual([[], 'stray-marker']);
  });

  test('a misread die is corrected and announced, once it lies aside and has its marker', () => {
    const game = rolled().handle({ dice: [...seenDice('5', 1000, 560), ...FIRST.slice(0, 2), ...FIRST.slice(3)] });
    expect(game.rolls).toEqual(['2244c']);
    game.middleCard(middle('22x'));
    expect([game.rolls, game.findings.revision, game.says]).toEqual([
      ['2245c'],
      { kind: 'faces', was: [4], is: [5] },
      undefined,
    ]);
  });

  test('a forced end from a misread die is taken back when that die is put aside and the others roll on', () => {
    const cards = [seenCard('3x5x', 3, 150), middle('xx5'), seenCard('x3355', 4, 800)];
    const game = rolled(seenDice('11222')).handle({ dice: [], cards });
    const [misread, aside] = [seenDice('44421'), seenDice('5', 1000, 560)];
    game.throw(misread).handle({ dice: [...aside, ...misread.slice(1)] }, 500);
    expect(game.throw(second('3355'), aside).rolls).toEqual(['11222', '12445', '3355']);
  });

  test('misread dice that are put aside together are not taken for a roll of their own', () => {
    const game = rolled(seenDice('2244c'))
      .handle({ dice: seenDice('22', 1000, 560) })
      .middleCard(middle('xx5'));
    game.throw(second('c43'), ASIDE).handle({ dice: [...ASIDE, ...seenDice('c53', 100, 560)] });
    game.handle({ cards: [seenCard('x152', 3, 150), middle('xxx'), CARDS[2]] });
    expect([game.rolls, game.findings.revision]).toMatchObject([['2244c', '35c'], { was: [4], is: [5] }]);
  });

  test('an uncracked card that is gone is named', () => {
    expect(rolled().middleCard(undefined, 8000).findings.mismatch).toMatchObject({ kind: 'card-gone', code: '225' });
  });

  test('dice that are passed on after "the table is right" are no roll', () => {
    const game = rolled().middleCard(middle('22x'));
    game.make(tableIsRight(game.follower.tableAsSeen, game.events)).wait();
    const { events } = game;
    expect(game.handle({ dice: second('c4242') }).events).toEqual(events);
  });

  test('"the table is right" takes over a marker that the game has no die for, and play goes on', () => {
    const game = rolled().middleCard(middle('22x'));
    game.make(tableIsRight(game.follower.tableAsSeen, game.events)).wait();
    expect([game.says, game.state.display[1].covered]).toEqual([undefined, [false, false, true]]);
    expect(game.throw(second('1355')).rolls.at(-1)).toBe('1355');
  });

  test('"the table is right" makes up no die for a roll that is short of several', () => {
    const game = rolled(seenDice('224'));
    expect([game.says, game.follower.tableAsSeen]).toMatchObject(['dice-count', { aside: [], roll: [] }]);
  });
});

test('a card that was typed wrongly before the camera looked is not taken for a win', () => {
  const typed = ['3152', '414', '13355'].map((code) => reveal(code));
  const game = new WatchedGame(typed, reading([], CARDS)).wait();
  expect([game.events, game.says]).toEqual([typed, 'card-gone']);
});
