import { clamp } from 'es-toolkit';
import type { Size } from '#core/geometry.ts';
import type { Picture } from '../pixels/picture.ts';

// These loops run on every frame, so they index without checks.
/* eslint-disable @typescript-eslint/no-non-null-assertion */

const CELLS_ACROSS = 80;
const SAMPLES = 4;
/** Well above what is left of sensor noise in a cell's average, and well below a marker or a turned die. */
const CHANGE = 14;
/** In dim light noise is stronger. A change is then this many times what most cells show, up to a limit. */
const NOISY = { times: 6.5, most: 32 };

/** The average red, green and blue of each cell of a coarse grid. */
export interface Thumbnail extends Size {
  cells: Float32Array;
}

export interface Light {
  /** How bright the brightest fiftieth of the picture is, from 0 to 255. A dark table is no lack of light. */
  highlights: number;
  /** The share of the picture that is pure white. */
  blownOut: number;
}

export function thumbnailOf(picture: Picture): Thumbnail {
  const { data } = picture;
  const cell = Math.max(1, Math.floor(Math.max(picture.width, picture.height) / CELLS_ACROSS));
  const [width, height] = [Math.floor(picture.width / cell), Math.floor(picture.height / cell)];
  const offsets = Int32Array.from({ length: SAMPLES ** 2 }, (_, index) => {
    const [x, y] = [index % SAMPLES, Math.floor(index / SAMPLES)].map((step) =>
      Math.floor(((step + 0.5) * cell) / SAMPLES),
    );
    return (y! * picture.width + x!) * 4;
  });
  const cells = new Float32Array(width * height * 3);
  for (let row = 0, to = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const corner = (row * picture.width + column) * cell * 4;
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let sample = 0; sample < SAMPLES * SAMPLES; sample++) {
        const pixel = corner + offsets[sample]!;
        red += data[pixel]!;
        green += data[pixel + 1]!;
        blue += data[pixel + 2]!;
      }
      cells[to++] = red / offsets.length;
      cells[to++] = green / offsets.length;
      cells[to++] = blue / offsets.length;
    }
  }
  return { width, height, cells };
}

/** From a scattering of the cells, in each colour. */
function medianDifference(before: Thumbnail, now: Thumbnail): number {
  const sample = new Float32Array(Math.floor(now.cells.length / 29));
  sample.forEach((_, index) => (sample[index] = Math.abs(now.cells[index * 29]! - before.cells[index * 29]!)));
  return sample.sort()[sample.length >> 1] ?? 0;
}

/** For each cell, 1 if it has changed. All have, if the picture has changed its shape. */
export function changedCells(before: Thumbnail, now: Thumbnail): Uint8Array {
  const changed = new Uint8Array(now.width * now.height);
  if (before.width !== now.width || before.height !== now.height) return changed.fill(1);
  const least = clamp(NOISY.times * medianDifference(before, now), CHANGE, NOISY.most);
  for (let index = 0; index < now.cells.length; index++) {
    if (Math.abs(now.cells[index]! - before.cells[index]!) > least) changed[(index / 3) | 0] = 1;
  }
  return changed;
}

export function lightOf({ cells }: Thumbnail): Light {
  const greys = new Uint8ClampedArray(cells.length / 3);
  for (let cell = 0; cell < greys.length; cell++)
    greys[cell] = (cells[cell * 3]! + cells[cell * 3 + 1]! + cells[cell * 3 + 2]!) / 3;
  greys.sort();
  return {
    highlights: greys[Math.floor(greys.length * 0.98)] ?? 0,
    blownOut: greys.filter((grey) => grey > 251).length / greys.length,
  };
}
