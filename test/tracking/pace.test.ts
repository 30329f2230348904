import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { FRAME_MS, Pace } from '../../src/tracking/pace.ts';
import { Tracker } from '../../src/tracking/steady.ts';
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

test('a new watcher of a known, still table gets the two readings that show it to be at rest', () => {
  const [pace, tracker, scene] = [new Pace(), new Tracker(), reading(DICE)];
  pace.note(scene, 0);
  pace.hurry();
  const tables = range(15).map((frame) => {
    const [now, glimpse] = [5000 + frame * FRAME_MS, { width: scene.width, height: scene.height, stirs: [] }];
    const due = pace.due(glimpse, false, now);
    if (due) pace.note(scene, now);
    return tracker.see({ ...glimpse, reading: due ? scene : undefined }, now);
  });
  expect(tables.at(-1)).toMatchObject({ settled: true, dice: DICE, cards: { length: 3 } });
});
