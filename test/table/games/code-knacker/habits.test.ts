import { describe, expect, test } from 'vitest';
import { keep, OPENING, play, reveal, roll, safes, stop } from '../../../support/games/play.ts';
import { WatchedGame } from '../../../support/games/watched-game.ts';
import { CARDS, reading, seenCard, seenDice } from '../../../support/seen.ts';

let throws = 0;
/** Each throw falls a little beside the last. */
const dice = (text) => seenDice(text, 330 + 40 * (throws++ % 2), 620 + 90 * (throws % 3));
/** A turn of two rolls that sets only chips aside, and so leaves the cards as they are. */
const idleTurn = (game, side) => game.from(side).throw(dice('cccc1'), [], 1200).throw(dice('4'), [], 1200);
/** Player 1 sits at the foot of the picture and Player 2 at its head, and it is Player 1's turn again. */
const seated = () => ['foot', 'head', 'foot', 'head', 'foot', 'head'].reduce(idleTurn, new WatchedGame());

describe('on a stand, the side that a hand comes from', () => {
  // The last die is a chip, which earns a fresh five, or a 4, which ends the turn.
  const doubtful = () => {
    const game = seated().from('foot').throw(dice('cccc2'));
    const [die] = dice('4');
    game.throw([{ ...die, sure: false, chances: [0, 0, 0, 0.52, 0, 0, 0.48] }]);
    return game.answer({ about: 'nothing' });
  };

  test.each([
    ['foot', 0],
    ['head', 1],
  ])('settles unasked whether five dice are a fresh five or a new turn (%s)', (side, player) => {
    const game = doubtful().from(side).throw(dice('c4441'));
    expect(game.says).toBeUndefined();
    game.throw(dice('c441'));
    expect([game.state.player, game.says]).toEqual([player, undefined]);
  });

  test('changes nothing when somebody else throws once for a child', () => {
    const game = seated().from('head').throw(dice('c4441'));
    expect([game.state.player, game.says]).toEqual([0, undefined]);
    game.from('foot').throw(dice('c441'));
    expect([game.state.player, game.says]).toEqual([0, undefined]);
  });

  test.each([0, 1])(
    'raises a question when a whole turn is played out of order, and the answer counts (%i)',
    (player) => {
      const game = seated().from('head').throw(dice('c4441')).throw(dice('c441'));
      expect(game.says).toBe('whose-turn');
      expect([game.answer({ about: 'turn', player }).state.player, game.says]).toEqual([player, undefined]);
    },
  );

  test('says nothing where everybody reaches in from one side', () => {
    const game = Array(5).fill('foot').reduce(idleTurn, new WatchedGame());
    expect([game.state.turns.map(({ player }) => player), game.says]).toEqual([[0, 1, 0, 1, 0], undefined]);
  });
});

test('“Who rolled last?” takes any player for an answer, and is then over', () => {
  const late = { type: 'late', player: 2 };
  const withMiddle = (lying, code) => reading(lying, CARDS.with(1, seenCard(code, 2, 500)));
  const game = new WatchedGame([late, { type: 'join', player: 2, after: 1 }], reading(), { way: 'photo' })
    .photo(reading(seenDice('2244c')))
    .photo(withMiddle(seenDice('52244', 230, 720), 'xx5'));
  if (game.says === 'roll') game.answer({ about: 'nothing' });
  game.photo(withMiddle(seenDice('13313', 240, 690), '411'));
  const { kind, players } = game.findings.question;
  expect([kind, players.toSorted()]).toEqual(['whose-turn', [0, 1, 2]]);
  expect(game.answer({ about: 'turn', player: players.at(-1) }).state.player).toBe(players.at(-1));
  expect(game.says).not.toBe('whose-turn');
});

test('a new card that a cup hides during the throw still counts', () => {
  const game = new WatchedGame().throw(seenDice('22544')).middleCard(seenCard('xxx', 2, 500));
  game
    .middleCard(undefined)
    .middleCard(seenCard('433', 2, 500))
    .middleCard(undefined, 200);
  expect(game.throw(seenDice('13345', 260, 760)).events.slice(OPENING.length + 1)).toEqual([
    keep('2@10', '2@11', '5@12'),
    stop,
    reveal('433'),
    roll('13345'),
  ]);
});

test('a new card that is much like the old one stays new in a worse picture', () => {
  const game = new WatchedGame().throw(seenDice('22544')).middleCard(seenCard('xxx', 2, 500));
  game.middleCard(seenCard('223', 2, 500)).middleCard(seenCard('223', 2, 500, false));
  expect(game.jolt(reading([], CARDS.with(1, seenCard('223', 2, 500, false)))).events.at(-1)).toEqual(reveal('223'));
});

test('a new card that a photo does not show is asked for, and the win and the roll then stand', () => {
  const game = new WatchedGame([], reading(), { way: 'photo' }).photo(reading(seenDice('22544')));
  game.photo(reading(seenDice('13345', 260, 760), [CARDS[0], CARDS[2]]));
  expect([game.says, game.state.loot]).toEqual(['card-unseen', [[2], []]]);
  game.make({ kind: 'reveal', cards: [{ slot: 1, card: { code: '433', value: 2, covered: [false, false, false] } }] });
  expect([game.rolls, game.state.player, game.says]).toEqual([['22445', '13345'], 1, undefined]);
});

test('a photo in which the last die is not found leaves it open whether the card was won', () => {
  const cracked = CARDS.with(1, seenCard('xxx', 2, 500));
  const game = new WatchedGame([], reading(), { way: 'photo' }).photo(reading(seenDice('225c4')));
  game.photo(reading([], cracked)).photo(reading(seenDice('13345', 260, 760), CARDS.with(1, seenCard('333', 2, 500))));
  expect(game.says).toBe('won-or-lost');
});

test('a doubtful die is not mistaken for the one that later falls on its spot', () => {
  const [doubtful, next] = [{ ...seenDice('c', 500, 760)[0], sure: false }, seenDice('12331', 200, 760)];
  const game = new WatchedGame().throw(seenDice('cccc4')).throw([doubtful]);
  game.frames(30, [[[400, 600, 300, 360]]], reading()).handle({ dice: next });
  expect([game.rolls, game.state.player]).toEqual([['4cccc', 'c', '11233'], 0]);
});

test('a marker that is moved to a place where it glints is followed there', () => {
  const chances = (symbols) => Array.from(symbols, (one) => Array.from('12345x', (other) => Number(one === other)));
  const glinting = { ...seenCard('13355', 4, 800, false), chances: chances('13355').with(0, [0.75, 0, 0, 0, 0, 0.25]) };
  const game = new WatchedGame().throw(seenDice('14444')).handle({ cards: CARDS.with(0, seenCard('3x52', 3, 150)) });
  game.throw(seenDice('c444', 260, 760)).handle({ cards: CARDS.with(2, glinting) });
  expect(game.events.at(-2)).toEqual(keep('1@20'));
});

test('a marker that is laid after a forced end moves its die to the card that is then put away', () => {
  const cards = (middle) => CARDS.with(1, middle);
  const game = new WatchedGame([], reading(), { way: 'photo' }).photo(reading(seenDice('22c41')));
  game.photo(reading(seenDice('514', 260, 760), cards(seenCard('xx5', 2, 500))));
  const [four, doubtful] = seenDice('44', 400, 640);
  game.photo(reading([four, { ...doubtful, sure: false }], cards(seenCard('xx5', 2, 500))));
  game.answer({ about: 'roll', dice: game.findings.question.dice.map(({ id }) => id), faces: [4, 4] });
  game.photo(reading(seenDice('13345', 230, 720), cards(seenCard('411', 2, 500))));
  expect(game.state).toMatchObject({ loot: [[], []], player: 1, turns: [{ cracked: [{ code: '225' }] }] });
});

test('a new card that is read unsurely is known by the deck, however like the old one it is', () => {
  const game = new WatchedGame([], reading(), { way: 'photo', deck: safes('3152', '225', '13355', '245') });
  game.photo(reading(seenDice('22544')));
  game.photo(reading(seenDice('13345', 260, 760), CARDS.with(1, seenCard('245', 2, 500, false))));
  expect([game.state.loot, game.state.display[1].code]).toEqual([[[2], []], '245']);
});

test('a new card whose code begins with the old one is a new card', () => {
  const game = new WatchedGame().throw(seenDice('22544')).middleCard(seenCard('2254', 3, 500));
  expect([game.state.loot, game.state.display[1].code]).toEqual([[[2], []], '2254']);
});

test('the last card is asked about, if the game is over when it was won and goes on when it was lost', () => {
  const cracked = CARDS.with(1, seenCard('xxx', 2, 500));
  const emptyPile = { type: 'resync', display: play(OPENING).display, pile: 0, player: 0, aside: [], won: [] };
  const game = new WatchedGame([...OPENING, emptyPile]).throw(seenDice('225c4')).handle({ cards: cracked });
  game.lookAway(reading([], [CARDS[0], CARDS[2]]), 15_000).wait(8000);
  expect([game.says, game.state.phase === 'over']).toEqual(['won-or-lost', false]);
  expect(game.winner(0).wait(8000).count().state).toMatchObject({ phase: 'over', loot: [[2], []] });
});
