import { expect, test } from 'vitest';
import { Sitting } from '../../../../harness/follow/sitting.ts';
import { WAYS } from '../../../../src/core/reading/reading.ts';

const turnsOf = ({ turns }) => turns.map(({ player, cracked }) => [player, cracked.map(({ code }) => code)]);

// Without fresh fives the players would stop with nothing cracked, which no camera can see.
test.each(WAYS)('tidy players are followed turn for turn (%s)', (way) => {
  const { keeper, game, followedRight } = new Sitting(3, way, { seats: 2, only: ['freshFive'] }).play();
  expect(turnsOf(keeper.position.state)).toEqual(turnsOf(game.truthAt(game.durationMs).state));
  expect(followedRight).toBe(true);
});

test('on a stand they need no tap, not even at the end', () => {
  expect(new Sitting(3, 'stand', { seats: 2, only: ['freshFive'] }).play().taps).toEqual([]);
});

test.each([
  ['stand', 4098],
  ['stand', 4111],
  ['hand', 9],
  ['photo', 7],
])('players with all their habits end with the right scores (%s, seed %i)', (way, seed) => {
  expect(new Sitting(seed, way).play().followedRight).toBe(true);
});

test.each([
  ['a second card is taken without its last marker', 10_116],
  ['the last cards may have been lost, and are turned up again', 10_257],
  ['a die that has no marker yet cracks a second card', 40_927],
  ['the last marker is moved to another card', 20_097],
  ['a lost card is slow to come straight back', 62_053],
])('the result waits when %s', (_, seed) => {
  expect(new Sitting(seed, 'stand').play().followedRight).toBe(true);
});

test.each([
  ['a doubt about the turn outlasts a marker that glints', 'hand', 40_012],
  ['four dice of a new turn show the faces that were set aside', 'hand', 40_195],
  ['a card comes and goes while another is out of sight', 'photo', 40_137],
  ['the dice are passed on slowly at a table that throws with a cup', 'stand', 40_199],
  ['the card is snatched away before the last die shows', 'stand', 40_348],
  ['the last die falls as it lay', 'stand', 40_359],
  ['the dice aside show only with the throw', 'stand', 40_575],
  ['all dice are lost from sight and found where they lay', 'stand', 40_692],
  ['a card is hidden while dice trickle in', 'stand', 40_583],
  ['the first roll for two new cards goes unseen', 'stand', 50_130],
  ['a cup is upended away from where the rolls seemed to fall', 'stand', 62_478],
  ['a card under five markers is taken for a shorter one', 'stand', 60_746],
  ['a cleared card gives way to a longer one that looks like it', 'stand', 90_764],
  ['a card is slid into the place of a longer one that ends alike', 'stand', 80_875],
  ['the last die, which takes all three cards, hardly passes for a roll', 'hand', 100_672],
  ['the last photo but one lacks a card', 'photo', 100_631],
  ['a roll lacks a die and shows the faces of the last', 'photo', 50_448],
])('the scores are right when %s (%s)', (_, way, seed) => {
  expect(new Sitting(seed, way).play().followedRight).toBe(true);
});

test('a question that its answer does not settle is asked only once', () => {
  const { taps, followedRight } = new Sitting(21_009, 'photo').play();
  expect(taps.filter((kind) => kind === 'won-or-lost').length).toBeLessThan(4);
  expect(followedRight).toBe(true);
});

test.each([
  ['a lost card comes back together with the last fresh one', 'stand', 61_111],
  ['dice that are left over at the end pass for a last roll', 'hand', 60_169],
  ['a card was lost by a die that fell as it lay', 'stand', 50_658],
  ['a solo turn went unseen', 'photo', 50_143],
  ['a new card is misread as the old one', 'stand', 70_950],
  ['the last card goes, and the dice do not show that its turn has ended', 'stand', 71_946],
  ['a roll was missed in the last turn', 'stand', 50_072],
  ['the order slips before the camera knows anybody’s hand', 'stand', 61_367],
  ['the order slips in the hand, early in a game of three', 'hand', 61_112],
  ['two cards that look alike are mixed up, with no slip in the order', 'hand', 110_019],
  ['a solo win is taken for lost', 'photo', 70_003],
])('the last checks mend the score when %s', (_, way, seed) => {
  expect(new Sitting(seed, way).play().endsRight).toBe(true);
});
