import { middleOf, type Box } from '../core/geometry.ts';
import type { Picture } from './picture.ts';

// The inner loops run for every pixel of every frame, so they index without checks and allocate nothing.
/* eslint-disable @typescript-eslint/no-non-null-assertion */

/** Adds the colour at a point between pixels to three numbers of `out`. Beyond the edge, the edge goes on. */
function addColour(
  { data, width, height }: Picture,
  x: number,
  y: number,
  weight: number,
  out: Float32Array,
  to: number,
): void {
  const column = Math.min(Math.max(x - 0.5, 0), width - 1);
  const row = Math.min(Math.max(y - 0.5, 0), height - 1);
  const across = column - (column | 0);
  const down = row - (row | 0);
  const a = ((row | 0) * width + (column | 0)) * 4;
  const b = across > 0 ? a + 4 : a;
  const c = down > 0 ? a + width * 4 : a;
  const d = c + b - a;
  const wd = weight * across * down;
  const wc = weight * down - wd;
  const wb = weight * across - wd;
  const wa = weight - wb - wc - wd;
  out[to]! += data[a]! * wa + data[b]! * wb + data[c]! * wc + data[d]! * wd;
  out[to + 1]! += data[a + 1]! * wa + data[b + 1]! * wb + data[c + 1]! * wc + data[d + 1]! * wd;
  out[to + 2]! += data[a + 2]! * wa + data[b + 2]! * wb + data[c + 2]! * wc + data[d + 2]! * wd;
}

/** A part of a picture, turned about its middle. */
export interface View {
  box: Box;
  turn?: number;
}

/** The view as `width` by `height` RGB values from 0 to 255. It averages more samples the more it shrinks. */
export function resample(picture: Picture, { box, turn = 0 }: View, width: number, height = width): Float32Array {
  const out = new Float32Array(width * height * 3);
  const [middleX, middleY] = middleOf(box);
  const [stepX, stepY] = [box[2] / width, box[3] / height];
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const taps = Math.min(4, Math.max(1, Math.round(Math.max(stepX, stepY) / 1.6)));
  const weight = 1 / taps ** 2;
  for (let row = 0; row < height * taps; row++) {
    const v = (row + 0.5) / taps - height / 2;
    const line = ((row / taps) | 0) * width;
    for (let tap = 0; tap < taps; tap++) {
      const first = (tap + 0.5) / taps - width / 2;
      let x = middleX + (first * cos - v * sin) * stepX;
      let y = middleY + (first * sin + v * cos) * stepY;
      for (let column = 0; column < width; column++, x += cos * stepX, y += sin * stepY) {
        addColour(picture, x, y, weight, out, (line + column) * 3);
      }
    }
  }
  return out;
}

/** In place: `(value - offset) / spread`. */
export function rescale(values: Float32Array, offset: number, spread: number): Float32Array {
  for (let index = 0; index < values.length; index++) values[index] = (values[index]! - offset) / spread;
  return values;
}

/** In place, by the crop's own mean and spread, as in training. */
export function standardise(crop: Float32Array): Float32Array {
  let total = 0;
  let squares = 0;
  for (const value of crop) {
    total += value;
    squares += value * value;
  }
  const mean = total / crop.length;
  return rescale(crop, mean, Math.sqrt(Math.max(0, squares / crop.length - mean * mean)) + 8);
}
