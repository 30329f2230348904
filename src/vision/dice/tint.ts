import { clamp, range } from 'es-toolkit';
import type { Box } from '#core/geometry.ts';
import { at } from '#core/lists.ts';
import type { Rgb } from '#core/reading/reading.ts';
import type { Picture } from '../pixels/picture.ts';

const STEPS = 11;
/** The corners of a box show the table when the die lies askew. */
const REACH = 0.38;

const SPOTS = range(STEPS ** 2)
  .map((index) => [index % STEPS, Math.floor(index / STEPS)].map((step) => REACH * ((2 * step) / (STEPS - 1) - 1)))
  .filter((spot) => Math.hypot(...spot) <= REACH);

/** The colour of a die's body. Pips and glare cover less than half of it, so the median leaves them out. */
export function tintOf({ data, width, height }: Picture, [left, top, across, down]: Box): Rgb {
  const pixels = SPOTS.map(([u = 0, v = 0]) => {
    const x = clamp(Math.floor(left + (0.5 + u) * across), 0, width - 1);
    const y = clamp(Math.floor(top + (0.5 + v) * down), 0, height - 1);
    return 4 * (y * width + x);
  });
  const median = (channel: number): number =>
    at(new Uint8Array(pixels.map((pixel) => at(data, pixel + channel))).sort(), pixels.length >> 1);
  return [median(0), median(1), median(2)];
}

/** Between two tints, as a share of the brighter: more than light and shade make of one plastic. */
const OTHER_TINT = 0.55;

export const differ = (one: Rgb, other: Rgb): boolean =>
  Math.hypot(...one.map((level, channel) => level - at(other, channel))) >
  OTHER_TINT * Math.max(Math.hypot(...one), Math.hypot(...other), 150);
