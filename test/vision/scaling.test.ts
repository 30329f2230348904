import { expect, test } from 'vitest';
import { resample } from '../../src/vision/scaling.ts';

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
  expect([...resample(square, view, size)]).toEqual(colours.flat().map((value) => expect.closeTo(value, -0.5)));
});
