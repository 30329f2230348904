import { clamp } from 'es-toolkit';
import { middleOf, type Box, type Size } from '#core/geometry.ts';
import { pixelsOf, type Picture } from './picture.ts';

// The inner loops run for every pixel of every frame, so they index without checks and allocate nothing.
/* eslint-disable @typescript-eslint/no-non-null-assertion */

/** Red and blue, or green and alpha, of two packed pixels, mixed in one multiplication. `share` runs to 256. */
const mix = (one: number, other: number, share: number): number =>
  ((Math.imul(one & 0xff00ff, 256 - share) + Math.imul(other & 0xff00ff, share) + 0x800080) >>> 8) & 0xff00ff;

/** The colour between a pixel and its neighbours to the right and below. */
function between(pixels: Int32Array, index: number, stride: number, across: number, down: number): number {
  const a = pixels[index]!;
  const b = pixels[index + 1]!;
  const c = pixels[index + stride]!;
  const d = pixels[index + stride + 1]!;
  const green = mix(mix(a >> 8, b >> 8, across), mix(c >> 8, d >> 8, across), down) & 255;
  return mix(mix(a, b, across), mix(c, d, across), down) | (green << 8);
}

/** Shrinking by `step` averages this many samples each way. */
const tapsFor = (step: number): number => clamp(Math.round(step / 1.6), 1, 4);

/** In 256ths of a pixel, and short of the last one, so that there is always a next pixel to mix with. */
const fine = (position: number, length: number): number =>
  Math.max(0, Math.min(((position - 0.5) * 256) | 0, ((length - 1) << 8) - 1));

/** A part of a picture, turned about its middle. */
export interface View {
  box: Box;
  turn?: number;
}

/** The view as `width` by `height` RGB values from 0 to 255. Beyond the picture's edge, the edge goes on. */
export function resample(
  picture: Picture,
  { box, turn = 0 }: View,
  width: number,
  height = width,
  out: Float32Array = new Float32Array(width * height * 3),
): Float32Array {
  const pixels = pixelsOf(picture);
  const stride = picture.width;
  const [middleX, middleY] = middleOf(box);
  const [stepX, stepY] = [box[2] / width, box[3] / height];
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const taps = tapsFor(Math.max(stepX, stepY));
  const [weight, acrossX, acrossY] = [1 / taps ** 2, cos * stepX, sin * stepY];
  out.fill(0);
  for (let row = 0; row < height * taps; row++) {
    const v = (row + 0.5) / taps - height / 2;
    for (let tap = 0; tap < taps; tap++) {
      const u = (tap + 0.5) / taps - width / 2;
      const firstX = middleX + (u * cos - v * sin) * stepX;
      const firstY = middleY + (u * sin + v * cos) * stepY;
      let to = ((row / taps) | 0) * width * 3;
      for (let column = 0; column < width; column++) {
        const x = fine(firstX + column * acrossX, stride);
        const y = fine(firstY + column * acrossY, picture.height);
        const colour = between(pixels, (y >> 8) * stride + (x >> 8), stride, x & 255, y & 255);
        out[to++]! += (colour & 255) * weight;
        out[to++]! += ((colour >> 8) & 255) * weight;
        out[to++]! += (colour >> 16) * weight;
      }
    }
  }
  return out;
}

/** `(resample - offset) / spread` of a whole picture, several times sooner: all rows share their columns. */
export function shrink(
  picture: Picture,
  { width, height }: Size,
  offset: number,
  spread: number,
  out: Float32Array,
): Float32Array {
  out.fill(-offset / spread);
  const pixels = pixelsOf(picture);
  const stride = picture.width;
  const taps = tapsFor(Math.max(stride / width, picture.height / height));
  const weight = 1 / taps ** 2 / spread;
  for (let tap = 0; tap < taps; tap++) {
    const columns = new Int32Array(width).map((_, x) => fine(((x + (tap + 0.5) / taps) * stride) / width, stride));
    for (let row = 0; row < height * taps; row++) {
      const y = fine((((row + 0.5) / taps) * picture.height) / height, picture.height);
      addRow(out, ((row / taps) | 0) * width * 3, pixels, stride, y, columns, weight);
    }
  }
  return out;
}

function addRow(
  out: Float32Array,
  to: number,
  pixels: Int32Array,
  stride: number,
  y: number,
  columns: Int32Array,
  weight: number,
): void {
  const start = (y >> 8) * stride;
  for (let column = 0; column < columns.length; column++) {
    const x = columns[column]!;
    const colour = between(pixels, start + (x >> 8), stride, x & 255, y & 255);
    out[to++]! += (colour & 255) * weight;
    out[to++]! += ((colour >> 8) & 255) * weight;
    out[to++]! += (colour >> 16) * weight;
  }
}

/** In place, by the crop's own mean and spread, as in training. */
export function standardise(crop: Float32Array, addedSpread: number): Float32Array {
  let total = 0;
  let squares = 0;
  for (let index = 0; index < crop.length; index++) {
    total += crop[index]!;
    squares += crop[index]! ** 2;
  }
  const mean = total / crop.length;
  const gain = 1 / (Math.sqrt(Math.max(0, squares / crop.length - mean * mean)) + addedSpread);
  for (let index = 0; index < crop.length; index++) crop[index] = (crop[index]! - mean) * gain;
  return crop;
}
