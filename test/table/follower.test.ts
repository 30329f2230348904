import { describe, expect, test } from 'vitest';
import { afterMove } from '../../src/games/code-knacker/moves.ts';
import { checkCamera } from '../../src/table/camera-check.ts';
import { Follower } from '../../src/table/follower.ts';
import { faces, keep, OPENING, play, roll, stop } from '../support/play.ts';
import { CARDS, moved, reading, seenCard, seenDice } from '../support/seen.ts';

/** A game in front of a follower, which enters what it is certain of. */
function table(events = OPENING) {
  const follower = new Follower();
  let now = 0;
  const game = {
    events,
    draft: [],
    advice: undefined,
    make(move) {
      Object.assign(game, afterMove(game, move));
      return game.consider();
    },
    pick: (...dice) => game.make({ kind: 'pick', draft: keep(...dice).dice }),
    consider() {
      game.advice = follower.advise({ ...game, state: play(game.events) }, []);
      return game.advice.move ? game.make(game.advice.move) : game;
    },
    show(seen) {
      for (let frame = 0; frame < 6; frame++) {
        follower.see(seen, (now += 125));
        game.consider();
      }
      return game;
    },
    photo(seen) {
      follower.seePhoto(seen);
      return game.consider();
    },
    rolls: () =>
      game.events
        .filter(({ type }) => type === 'roll')
        .map((event) =>
          event.faces
            .map((face) => `${face}`[0])
            .sort()
            .join(''),
        ),
  };
  return game;
}

const FIRST = seenDice('2244c');
const rolled = () => table().show(reading()).show(reading(FIRST));
const IN_SPOT = seenDice('22', 480, 240);

describe('the first roll of a turn', () => {
  test('is entered once, however long it lies and however the phone moves', () => {
    expect(
      rolled()
        .show(reading(FIRST))
        .show(moved(reading(FIRST), 70, 40, 0.2))
        .rolls(),
    ).toEqual(['2244c']);
  });

  test('takes a six for the chip', () => {
    expect(
      table()
        .show(reading())
        .show(reading(seenDice('66123')))
        .rolls(),
    ).toEqual(['123cc']);
  });

  test('waits for all five dice, so four useless ones force nothing', () => {
    const game = table()
      .show(reading())
      .show(reading(seenDice('4444')));
    expect([game.rolls(), game.advice.roll]).toEqual([[], { kind: 'miscount', seen: 4, expected: 5 }]);
  });

  test.each([
    [
      'a die is unsure',
      () =>
        table()
          .show(reading())
          .show(reading(FIRST.with(0, { ...FIRST[0], sure: false }))),
    ],
    ['the camera was not yet aimed', () => table().show(reading([], [])).show(reading(FIRST))],
    [
      'the dice lay by the cards at set-up',
      () => Object.assign(table([]).show(reading()).show(reading(FIRST)), { events: OPENING }).consider(),
    ],
    ['the dice lay there before the camera looked', () => table().show(reading(FIRST))],
  ])('is asked about when %s', (_, game) => {
    expect([game().rolls(), game().advice.roll.kind]).toEqual([[], 'ask']);
  });

  test('is not read from the dice that the last player left', () => {
    const game = rolled().pick('c').make({ kind: 'stop' }).show(reading(FIRST));
    expect(game.advice.roll.kind).toBe('wait');
    expect(game.show(reading(seenDice('2244c', 260, 820))).advice.roll.kind).toBe('ask');
    expect(game.show(reading(seenDice('13555', 130, 600))).rolls()).toEqual(['2244c', '13555']);
  });

  test('is not entered again after it was tapped in or undone', () => {
    const game = table()
      .show(reading())
      .show(reading(seenDice('44444')));
    expect(game.rolls()).toEqual(['44444']);
    game.events = OPENING;
    expect(
      game
        .consider()
        .show(reading(seenDice('44444')))
        .rolls(),
    ).toEqual([]);
    expect(game.advice.roll.kind).toBe('ask');
  });
});

describe('with two 2s set aside', () => {
  const picked = () => rolled().pick('2@10', '2@11');

  test('the spot for them is shown beyond the cards', () => {
    const [, y, , height] = picked().advice.asideSpot;
    expect(y + height).toBeLessThan(400);
  });

  test.each([
    ['nothing has moved', FIRST],
    ['they have been pushed away', [...IN_SPOT, ...FIRST.slice(2)]],
    ['the others are in the hand', IN_SPOT],
  ])('there is no roll while %s', (_, dice) => {
    const game = picked().show(reading(dice));
    expect([game.rolls().length, game.advice.roll.kind]).toEqual([1, 'wait']);
  });

  test.each([
    ['in their spot', IN_SPOT],
    ['out of the picture', []],
    ['where they fell', FIRST.slice(0, 2)],
    ['one in view and one not', IN_SPOT.slice(1)],
  ])('the next roll needs no tap, with them %s', (_, aside) => {
    const game = picked().show(reading([...aside, ...seenDice('251', 260, 830)]));
    expect(game.rolls()).toEqual(['2244c', '125']);
    expect(game.events.at(-2)).toEqual(keep('2@10', '2@11'));
  });

  test('likewise with them pushed somewhere else first', () => {
    const pushed = seenDice('22', 900, 560);
    const game = picked().show(reading([...pushed, ...FIRST.slice(2)]));
    expect(game.show(reading([...pushed, ...seenDice('251', 260, 830)])).rolls()).toEqual(['2244c', '125']);
  });

  test('five fresh dice may be the next player’s, so they wait for the stop or a yes', () => {
    const game = picked().show(reading(seenDice('21325', 260, 830)));
    expect([game.rolls().length, game.advice.roll.kind]).toEqual([1, 'ask']);
    expect(game.make({ kind: 'stop' }).rolls()).toEqual(['2244c', '12235']);
  });

  test('dice in the spot are no roll after the picture was without dice', () => {
    const game = rolled().pick('2@10', '2@11', 'c').show(reading()).show(reading(IN_SPOT));
    expect(game.rolls()).toHaveLength(1);
  });

  test('the same faces in new places may be a nudge, so it asks', () => {
    expect(picked().show(reading([...IN_SPOT, ...seenDice('44c', 260, 830)])).advice.roll.kind).toBe('ask');
  });

  test('a roll made before the taps is not entered halfway through them', () => {
    const game = rolled().show(reading([...IN_SPOT, ...seenDice('351', 260, 830)]));
    expect(game.advice.roll.kind).toBe('pick-first');
    expect(game.pick('2@10').rolls()).toHaveLength(1);
    expect(game.pick('2@10', '2@11').advice.roll.dice.map(({ face }) => face)).toEqual(faces('351'));
  });

  test('a photo of all five gives the three that were rolled', () => {
    expect(
      picked()
        .photo(reading(seenDice('24c24')))
        .rolls(),
    ).toEqual(['2244c', '44c']);
  });
});

describe('new cards', () => {
  const WON = [...OPENING, roll('22544'), keep('2@10', '2@11', '5@12'), stop];
  const withMiddle = (card) => reading([], CARDS.with(1, card));

  test('may be photographed with the old dice in view', () => {
    const game = table(WON).photo({ ...withMiddle(seenCard('411', 2, 500)), dice: seenDice('22544') });
    expect(game.events).toEqual([...WON, { type: 'reveal', code: '411', value: 2 }]);
  });

  test('are only proposed at set-up', () => {
    const game = table([]).show(reading());
    expect([game.events, game.advice.cards.map(({ card }) => card.code)]).toEqual([[], ['3152', '225', '13355']]);
  });

  test('are entered unasked in play, also when the others were slid along', () => {
    const slid = reading([], [CARDS[0], seenCard('13355', 4, 450), seenCard('411', 2, 850)]);
    expect(table(WON).show(slid).events.at(-1)).toEqual({ type: 'reveal', code: '411', value: 2 });
  });

  test.each([
    ['the cracked card is still there', seenCard('xxx', 2, 500), 0],
    ['its last marker was never laid', seenCard('xx5', 2, 500), 0],
    ['it has only lost its markers', seenCard('225', 2, 500), 0],
    ['the new card is unsure', seenCard('411', 2, 500, false), 1],
  ])('are not entered while %s', (_, card, proposals) => {
    const game = table(WON).show(withMiddle(card));
    expect([game.events, game.advice.cards.length]).toEqual([WON, proposals]);
  });
});

const FINE = { highlights: 220, blownOut: 0 };
const resized = (width, height) =>
  reading(
    [],
    CARDS.map((card) => ({ ...card, digits: card.digits.map(([x, y]) => [x, y, width, height]) })),
  );

test.each([
  [undefined, reading(), FINE],
  [undefined, reading([], []), FINE],
  ['black', reading([], []), { ...FINE, highlights: 3 }],
  ['too-dark', reading(), { ...FINE, highlights: 40 }],
  ['glare', reading([], CARDS.slice(1)), { ...FINE, blownOut: 0.1 }],
  ['cut-off', moved(reading(), -145, 0), FINE],
  ['too-far', resized(22, 20), FINE],
  ['too-steep', resized(44, 20), FINE],
])('the camera check says %s (case %#)', (advice, seen, light) => {
  expect(checkCamera(seen, light)).toBe(advice);
});
