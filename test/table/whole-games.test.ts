import { expect, test } from 'vitest';
import { Sitting } from '../../harness/follow/sitting.ts';
import { playGame } from '../../harness/players/play-game.ts';
import { rollsIn } from '../../src/games/code-knacker/moves.ts';

const rollsOf = (events) => rollsIn(events).map(({ faces }) => faces.toSorted());

test('tidy players are followed roll for roll, and tap only where nobody could see whose turn it is', () => {
  const game = playGame(3, { seats: 2, only: [] });
  const { position, taps, endsRight } = new Sitting(game, 3).play();
  expect([rollsOf(position.events), taps.filter((tap) => tap !== 'winner'), endsRight]).toEqual([
    rollsOf(game.events),
    [],
    true,
  ]);
});

// In game 24 a whole turn could pass for dice that were only pushed about.
test.each([9, 24])('players with all their habits end with the true score (seed %i)', (seed) => {
  const { taps, endsRight } = new Sitting(playGame(seed), seed).play();
  expect(endsRight).toBe(true);
  expect(taps.length).toBeLessThanOrEqual(5);
});
