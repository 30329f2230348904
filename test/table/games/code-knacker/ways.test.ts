import { describe, expect, test } from 'vitest';
import { safes, keep, OPENING, reveal, roll, stop } from '../../../support/games/play.ts';
import { CARDS, moved, reading, seenCard, seenDice } from '../../../support/seen.ts';
import { WatchedGame } from '../../../support/games/watched-game.ts';

const FIRST = seenDice('2244c');
const ASIDE = seenDice('22', 1000, 520);
const second = (text) => seenDice(text, 260, 760);
const withMiddle = (dice, code, sure = true) => reading(dice, CARDS.with(1, seenCard(code, 2, 500, sure)));
const byPhoto = (events = [], setting = {}) => new WatchedGame(events, reading(), { way: 'photo', ...setting });

describe('after a gap', () => {
  const AFTER = withMiddle([...ASIDE, ...second('544')], 'xx5');

  test.each([
    ['by photo', () => byPhoto().photo(reading(FIRST)).photo(AFTER)],
    [
      'by photo, with the markers tapped and not laid',
      () =>
        byPhoto()
          .photo(reading(FIRST))
          .pick('2@10', '2@11')
          .photo({ ...AFTER, cards: CARDS }),
    ],
    ['on a stand', () => new WatchedGame().throw(FIRST).lookAway(AFTER)],
    [
      'in the hand',
      () =>
        new WatchedGame(OPENING, reading(), { way: 'hand' })
          .jolt(reading(FIRST))
          .jolt(reading([], []))
          .jolt(moved(AFTER, 50, -30, 0.1)),
    ],
    [
      'with no box',
      () => {
        const cards = safes('3152', '225', '13355', ...Array(19).fill('444'));
        const game = new WatchedGame([{ type: 'deal', cards }], reading([], [])).throw(FIRST).pick('2@10', '2@11');
        return game.lookAway({ ...AFTER, cards: [] });
      },
    ],
  ])('the dice aside are no part of the next roll: %s', (_, watched) => {
    const game = watched();
    expect([game.events.slice(-3), game.says]).toEqual([[roll('2244c'), keep('2@10', '2@11'), roll('544')], undefined]);
    expect(game.pick('5@12').make({ kind: 'stop' }).state.loot).toEqual([[2], []]);
  });

  test('a roll that was missed leaves its markers in the game, and no made-up dice', () => {
    const cards = [seenCard('3x52', 3, 150), seenCard('xx5', 2, 500), CARDS[2]];
    const game = new WatchedGame()
      .throw(FIRST)
      .lookAway(reading([...seenDice('221', 850, 520), ...second('35')], cards), 15_000);
    expect(game.events.slice(3)).toMatchObject([
      roll('2244c'),
      keep('2@10', '2@11'),
      { type: 'resync', aside: [2, 2, 1] },
      roll('35'),
    ]);
  });

  test('a card that went unseen is asked about, if a roll may have lost it', () => {
    const events = ['111', '225', '1111'].map((code) => reveal(code));
    const cards = (left, middle) => [seenCard(left, 2, 150), seenCard(middle, 2, 500), seenCard('1111', 3, 800)];
    const game = new WatchedGame(events, reading([], cards('111', '225'))).throw(seenDice('22514'));
    game.handle({ cards: cards('x11', 'xxx') }).lookAway(reading([], cards('x11', '433')), 15_000);
    expect([game.says, game.state.loot]).toEqual(['won-or-lost', [[2], []]]);
    expect([game.winner(undefined).state.loot, game.says, game.findings.revision]).toEqual([
      [[], []],
      undefined,
      undefined,
    ]);
  });
});

describe('by photo', () => {
  test('the very first photo gives the cards and the roll', () => {
    expect(byPhoto().photo(reading(FIRST)).events).toEqual([...OPENING, roll('2244c')]);
  });

  test('one that is taken again from another angle is no new roll', () => {
    const game = byPhoto()
      .photo(reading(FIRST))
      .photo(moved(reading(FIRST), -60, 40, 0.15));
    expect([game.rolls, game.says]).toEqual([['2244c'], undefined]);
  });

  test('a card that has been replaced was cracked and won', () => {
    const game = byPhoto()
      .photo(reading(seenDice('22544')))
      .photo(withMiddle(second('13345'), '235'));
    expect(game.events.slice(4)).toEqual([keep('2@10', '2@11', '5@12'), stop, reveal('235'), roll('13345')]);
  });

  test('markers that were laid before the photo count for its own roll', () => {
    const game = byPhoto().photo(reading([])).photo(withMiddle(FIRST, 'xx5'));
    expect([game.rolls, game.draft]).toEqual([['2244c'], keep('2@10', '2@11').dice]);
  });

  test('“That wasn’t a roll” also takes back the stop that was inferred from it', () => {
    const game = byPhoto()
      .photo(reading(FIRST))
      .pick('2@10', '2@11')
      .photo(withMiddle(second('13355'), 'xx5'));
    expect(game.events.slice(-2)).toEqual([stop, roll('13355')]);
    expect([game.deny().events, game.draft]).toEqual([[...OPENING, roll('2244c')], keep('2@10', '2@11').dice]);
  });

  test('a later photo revises a die that was misread, and says so', () => {
    const game = byPhoto().photo(reading(FIRST.with(2, { ...FIRST[2], sure: false })));
    game.photo(withMiddle([...seenDice('5', 1000, 520), ...second('1334')], '22x'));
    expect([game.rolls, game.findings.revision]).toEqual([['2245c', '1334'], { kind: 'faces', was: [4], is: [5] }]);
  });

  test('a last die that was missed leaves it open whether the cracked safe was won, and it asks', () => {
    const cards = [seenCard('31x2', 3, 150), seenCard('xxx', 2, 500), CARDS[2]];
    const aside = ['2', '2', '5', '5'].flatMap((face, index) => seenDice(face, 1200, 100 + 70 * index));
    const game = byPhoto()
      .photo(reading(seenDice('22554')))
      .photo(reading(aside, cards));
    game.photo(reading(second('13345'), cards.with(1, seenCard('411', 2, 500))));
    expect(game.says).toBe('won-or-lost');
    expect(game.winner(undefined).state).toMatchObject({ loot: [[], []], player: 1 });
  });

  test('five dice all over the lid are a new turn, though three show the faces that were set aside', () => {
    const cards = [seenCard('xx52', 3, 150), seenCard('x25', 2, 500), CARDS[2]];
    const strewn = [
      [3, 220, 620],
      [4, 500, 700],
      [1, 760, 780],
      [4, 440, 790],
      [2, 640, 600],
    ];
    const game = byPhoto().photo(reading(seenDice('31244')));
    game.photo(
      reading(
        strewn.flatMap(([face, x, y]) => seenDice(String(face), x, y)),
        cards,
      ),
    );
    expect([game.rolls.at(-1), game.state.player]).toEqual(['12344', 1]);
  });

  test('where a new turn and rolling on fit alike, it asks who rolled', () => {
    const game = byPhoto()
      .photo(reading(seenDice('2244c')))
      .photo(withMiddle(seenDice('52244', 230, 720), 'xx5'));
    if (game.says === 'roll') game.answer({ about: 'nothing' });
    game.photo(withMiddle(seenDice('13313', 240, 690), '411'));
    expect(game.says).toBe('whose-turn');
    expect(game.answer({ about: 'turn', player: 0 }).state).toMatchObject({ loot: [[], [2]], player: 0 });
  });
});

describe('a card that is not read surely', () => {
  const HIDDEN = { ...seenCard('225', 2, 500), sure: false, valueHidden: true };

  test('is entered with the first roll, and asked about', () => {
    const game = byPhoto().photo(reading(FIRST, CARDS.with(1, HIDDEN)));
    expect([game.rolls, game.findings.question]).toMatchObject([['2244c'], { kind: 'card', slot: 1 }]);
    expect(game.answer({ about: 'card', slot: 1 }).says).toBeUndefined();
  });

  test('gets its hidden value from the deck, unasked', () => {
    const game = byPhoto([], { deck: [{ code: '225', value: 4 }] }).photo(reading(FIRST, CARDS.with(1, HIDDEN)));
    expect([game.state.display[1].value, game.says]).toEqual([4, undefined]);
  });

  test('becomes what a later picture surely shows, and the app says so', () => {
    const game = byPhoto()
      .photo(withMiddle(FIRST, '224', false))
      .photo(withMiddle([...ASIDE, ...second('544')], 'xx5'));
    expect([game.state.display[1].code, game.says, game.findings.revision]).toEqual([
      '225',
      undefined,
      { kind: 'card', was: '224', is: '225' },
    ]);
  });
});

describe('a stop that was tapped', () => {
  const stopped = (dice, ...picked) =>
    byPhoto()
      .photo(reading(seenDice(dice)))
      .pick(...picked)
      .make({ kind: 'stop' });
  const keepIn = (game) => game.events.find(({ type }) => type === 'keep');

  test.each([
    ['might have covered digits', '3144c'],
    ['might have cracked a safe', '2254c'],
  ])('stands after a photo of the dice alone, though its roll %s', (_, dice) => {
    const game = stopped(dice, 'c').photo(reading(second('44452'), []));
    expect([keepIn(game), game.state.loot]).toEqual([keep('c'), [[], []]]);
  });

  test.each(['3144c', '3152c'])('gains no marker from %s on a card that has slipped out of the photo', (dice) => {
    const game = stopped(dice, 'c').photo(reading(second('44452'), CARDS.slice(1)));
    expect([keepIn(game), game.state.loot]).toEqual([keep('c'), [[], []]]);
  });

  test('gains the dice that crack a card, once another lies in its place', () => {
    const game = stopped('2254c', 'c').photo(reading(second('44452'), CARDS.with(1, seenCard('311', 2, 500))));
    expect(game.state.loot).toEqual([[2], []]);
  });
});

test('four dice after two markers lack a die, though a roll of four is likelier than any one fifth face', () => {
  const game = new WatchedGame(OPENING, reading(), { way: 'photo' }).photo(reading(seenDice('22444')));
  game.photo(reading(seenDice('1353', 260, 830), CARDS.with(1, seenCard('xx5', 2, 500))));
  expect([game.rolls, game.findings.question]).toMatchObject([['22444'], { kind: 'missing-die', faces: [1, 3, 5, 3] }]);
});

test('five dice from a cup are a roll well away from the last rolls, though most show old faces', () => {
  const huddle = (text, x, y) =>
    seenDice(text).map((die, index) => ({
      ...die,
      box: [x + 70 * (index % 3), y + 70 * Math.floor(index / 3), 60, 60],
    }));
  const game = new WatchedGame();
  for (const dice of [huddle('44444', 100, 700), huddle('44c4c', 130, 690), huddle('44413', 900, 700)])
    game.handle({ dice: [] }).handle({ dice });
  expect(game.rolls.at(-1)).toBe('13444');
});
