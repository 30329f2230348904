import { expect, test } from 'vitest';
import { checkCamera } from '../../src/table/camera-check.ts';
import { CARDS, moved, reading } from '../support/seen.ts';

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
