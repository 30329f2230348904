import { range, sum } from 'es-toolkit';
import { boxAt, middleOf, type Box } from '#core/geometry.ts';
import { at } from '#core/lists.ts';
import { inputOf, rowOf, type Network, type Shape } from './networks.ts';
import type { Picture } from './pixels/picture.ts';
import { resample, standardise, type View } from './pixels/scaling.ts';

/** How a classifier wants its crops. */
interface CropInput {
  size: number;
  addedSpread: number;
}

export interface Classified {
  scores: number[];
  /** What the network sees in the crop, before it names it. Taught dice are learned from this. */
  embedding: Float32Array;
}

export function classify(
  network: Network,
  { size, addedSpread }: CropInput,
  picture: Picture,
  views: readonly View[],
): Classified[] {
  if (views.length === 0) return [];
  const shape: Shape = [views.length, size, size, 3];
  const crops = inputOf(shape);
  views.forEach((view, index) =>
    standardise(resample(picture, view, size, size, rowOf(crops, index, views.length)), addedSpread),
  );
  const { scores, embedding } = network(crops, shape, ['scores', 'embedding']);
  return views.map((_, index) => ({
    scores: [...rowOf(scores, index, views.length)],
    embedding: rowOf(embedding, index, views.length),
  }));
}

/** The box that a piece really has, from the outputs that say where it lies in its crop. */
export function centred(box: Box, outputs: readonly number[], gain: number): Box {
  const [across = 0, down = 0, larger = 0] = outputs.map((output) => output / gain);
  const [x, y] = middleOf(box);
  return boxAt([x + across * box[2], y + down * box[3]], box[2] * Math.exp(larger), box[3] * Math.exp(larger));
}

export function softmax(scores: readonly number[]): number[] {
  const highest = Math.max(...scores);
  return normalised(scores.map((score) => Math.exp(score - highest)));
}

/** Several opinions on the same crop, as one. */
export const pool = (opinions: readonly (readonly number[])[]): number[] =>
  range(at(opinions, 0).length).map((index) => sum(opinions.map((chances) => at(chances, index))) / opinions.length);

/** The same by their geometric mean, in which a clear opinion outweighs a vague one. */
export const agreed = (opinions: readonly (readonly number[])[]): number[] =>
  softmax(pool(opinions.map((chances) => chances.map((chance) => Math.log(chance + 1e-4)))));

export const likeliest = (chances: readonly number[]): number => chances.indexOf(Math.max(...chances));

export function normalised(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** An opinion that is only trusted so far, and else says nothing. */
export const tempered = (chances: readonly number[], trust: number): number[] =>
  chances.map((chance) => chance * trust + (1 - trust) / chances.length);
