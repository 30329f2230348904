import { expect, test } from 'vitest';
import { resample, shrink } from '../../../src/vision/pixels/scaling.ts';

const [RED, GREEN, BLUE, WHITE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];
const square = {
  width: 2,
  height: 2,
  data: Uint8Array.from([RED, GREEN, BLUE, WHITE].flatMap((colour) => [...colour, 255])),
};

test.each([
  ['copies', { box: [0, 0, 2, 2] }, 2, [RED, GREEN, BLUE, WHITE]],
  ['averages when it shrinks', { box: [0, 0, 2, 2] }, 1, [[128, 128, 128]]],
  ['mixes between pixels', { box: [0.25, 0, 1, 1] }, 1, [[191, 64, 0]]],
  ['carries the edge on', { box: [5, -9, 1, 1] }, 1, [GREEN]],
  ['turns without mirroring', { box: [0, 0, 2, 2], turn: Math.PI / 2 }, 2, [GREEN, WHITE, RED, BLUE]],
])('resample %s', (_, view, size, colours) => {
  // The last row and the last column each take a 256th of their neighbour.
  expect([...resample(square, view, size)]).toEqual(colours.flat().map((value) => expect.closeTo(value, -0.7)));
});

test('shrink gives what resample does, moved and scaled', () => {
  const data = Uint8Array.from({ length: 40 * 30 * 4 }, (_, index) => (index * 37) % 251);
  const picture = { width: 40, height: 30, data };
  const expected = [...resample(picture, { box: [0, 0, 40, 30] }, 8, 6)].map((value) => (value - 128) / 64);
  expect([...shrink(picture, { width: 8, height: 6 }, 128, 64, new Float32Array(8 * 6 * 3))]).toEqual(
    expected.map((value) => expect.closeTo(value, 1)),
  );
});
