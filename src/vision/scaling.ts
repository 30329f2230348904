import { middleOf, type Box } from '../core/geometry.ts';
import type { Picture } from './picture.ts';

// The inner loops run for every pixel of every frame, so they index without checks and allocate nothing.
/* eslint-disable @typescript-eslint/no-non-null-assertion */

/** Red and blue, or green and alpha, of two packed pixels, mixed in one multiplication. `share` runs to 256. */
const mix = (one: number, other: number, share: number): number =>
  ((Math.imul(one & 0xff00ff, 256 - share) + Math.imul(other & 0xff00ff, share) + 0x800080) >>> 8) & 0xff00ff;

/** A part of a picture, turned about its middle. */
export interface View {
  box: Box;
  turn?: number;
}

/** The view as `width` by `height` RGB values from 0 to 255. It averages more samples the more it shrinks. */
export function resample(picture: Picture, { box, turn = 0 }: View, width: number, height = width): Float32Array {
  const out = new Float32Array(width * height * 3);
  const pixels = new DataView(picture.data.buffer, picture.data.byteOffset, picture.data.length);
  const [lastX, lastY, stride] = [picture.width - 1, picture.height - 1, picture.width * 4];
  const [middleX, middleY] = middleOf(box);
  const [stepX, stepY] = [box[2] / width, box[3] / height];
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const taps = Math.min(4, Math.max(1, Math.round(Math.max(stepX, stepY) / 1.6)));
  const weight = 1 / taps ** 2;
  for (let row = 0; row < height * taps; row++) {
    const v = (row + 0.5) / taps - height / 2;
    for (let tap = 0; tap < taps; tap++) {
      const u = (tap + 0.5) / taps - width / 2;
      let x = middleX + (u * cos - v * sin) * stepX - 0.5;
      let y = middleY + (u * sin + v * cos) * stepY - 0.5;
      let to = ((row / taps) | 0) * width * 3;
      for (let column = 0; column < width; column++, x += cos * stepX, y += sin * stepY) {
        // In 256ths of a pixel. Beyond the edge, the edge goes on.
        const fineX = ((x < 0 ? 0 : x > lastX ? lastX : x) * 256) | 0;
        const fineY = ((y < 0 ? 0 : y > lastY ? lastY : y) * 256) | 0;
        const across = fineX & 255;
        const down = fineY & 255;
        const above = (fineY >> 8) * stride + (fineX >> 8) * 4;
        const below = down ? above + stride : above;
        const a = pixels.getInt32(above, true);
        const b = pixels.getInt32(across ? above + 4 : above, true);
        const c = pixels.getInt32(below, true);
        const d = pixels.getInt32(across ? below + 4 : below, true);
        const redBlue = mix(mix(a, b, across), mix(c, d, across), down);
        const green = mix(mix(a >> 8, b >> 8, across), mix(c >> 8, d >> 8, across), down);
        out[to++]! += (redBlue & 255) * weight;
        out[to++]! += (green & 255) * weight;
        out[to++]! += (redBlue >> 16) * weight;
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
