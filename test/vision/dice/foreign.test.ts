import { expect, test } from 'vitest';
import { foreignChances } from '../../../src/vision/dice/foreign.ts';

/** White on the left, and dark on the right. */
const picture = {
  width: 400,
  height: 100,
  data: new Uint8Array(400 * 100 * 4).map((_, at) => ((at / 4) % 400 < 200 ? 240 : 30)),
};
const piece = (x, foreign, side = 30) => ({ box: [x, 20, side, side], foreign });
const chanceAmong = (others, own = -1, besideCards = false) =>
  foreignChances(picture, [piece(0, own), ...others], besideCards)[0];
const three = (foreign, x = 40, side = 30) => [0, 1, 2].map((step) => piece(x + 50 * step, foreign, side));

test('a piece that may be a tile or a die is taken for what the others of its set are', () => {
  expect(chanceAmong(three(5))).toBeGreaterThan(0.9);
  expect(chanceAmong(three(-5))).toBeLessThan(0.1);
});

test('pieces of another colour or size say nothing of it', () => {
  expect([chanceAmong(three(5, 220)), chanceAmong(three(5, 40, 48))]).toEqual([chanceAmong([]), chanceAmong([])]);
});

test('a plain die stays one among tiles, and so does a doubtful one beside safe cards', () => {
  expect(chanceAmong(three(20), -8)).toBeLessThan(0.05);
  expect(chanceAmong([], -1, true)).toBeLessThan(0.1);
});

test('what looks like a tile among dice of its own kind is a doubtful die, and does not vanish', () => {
  expect(chanceAmong(three(-5), 4)).toBeGreaterThan(0.1);
  expect(chanceAmong(three(-5), 4)).toBeLessThan(0.5);
  expect(chanceAmong(three(-5, 220), 4)).toBeGreaterThan(0.9);
});
