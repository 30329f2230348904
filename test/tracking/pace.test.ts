import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { FRAME_MS, Pace } from '../../src/tracking/pace.ts';
import { reading, seenDice } from '../support/seen.ts';

const DICE = seenDice('12345');

/** How often a scene is read once it lies still, after a whole table was seen and a die has tumbled. */
function stillReads(scene) {
  const pace = new Pace();
  pace.note(reading(DICE), 0);
  return range(60).filter((frame) => {
    const now = 1000 + frame * FRAME_MS;
    const due = pace.due({ ...scene, stirs: frame < 4 ? [[DICE[0].box]] : [] }, false, now);
    if (due) pace.note(scene, now);
    return due;
  }).length;
}

test.each([
  ['every piece is read surely', DICE, 1],
  ['a die is unsure', DICE.with(0, { ...DICE[0], sure: false }), 2],
  ['a die is missing', DICE.slice(1), 2],
])('a scene that has come to rest, in which %s, is read as often as it needs', (_, dice, reads) => {
  expect(stillReads(reading(dice))).toBe(reads);
});
