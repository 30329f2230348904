import type { Size } from '#core/geometry.ts';
import { pixelsOf, type Picture } from './picture.ts';

// This loop runs on every frame, so it indexes without checks.
/* eslint-disable @typescript-eslint/no-non-null-assertion */

/** A camera's frame, turned clockwise by a multiple of 90 degrees. At a smaller size, it is of scattered pixels. */
export function upright(frame: Picture, rotation: number, { width, height }: Size): Picture {
  const [from, to] = [pixelsOf(frame), new Int32Array(width * height)];
  const [alongRow, alongColumn] = [
    { length: frame.width, step: 1 },
    { length: frame.height, step: frame.width },
  ];
  const spread = (count: number, { length, step }: typeof alongRow, backwards: boolean): Int32Array =>
    new Int32Array(count).map(
      (_, index) => Math.floor(((backwards ? count - index - 0.5 : index + 0.5) * length) / count) * step,
    );
  const sideways = rotation % 180 !== 0;
  const across = spread(width, sideways ? alongColumn : alongRow, rotation === 90 || rotation === 180);
  spread(height, sideways ? alongRow : alongColumn, rotation >= 180).forEach((start, row) => {
    for (let column = 0, pixel = row * width; column < width; column++) to[pixel++] = from[start + across[column]!]!;
  });
  return { width, height, data: new Uint8ClampedArray(to.buffer) };
}
