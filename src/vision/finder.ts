import { partition, sum } from 'es-toolkit';
import { boxAt, boxesAway, contains, frameOf, middleOf, type Box, type Point, type Size } from '#core/geometry.ts';
import { at } from '#core/lists.ts';
import { inputOf, type Network } from './networks.ts';
import type { Picture } from './pixels/picture.ts';
import { resample, shrink } from './pixels/scaling.ts';
import { FINDER } from './specs.ts';

type Kind = keyof typeof FINDER.classes;

const { classes, geometry, stride, lengthUnit } = FINDER;
const { longSide, sideMultiple, offset, spread } = FINDER.input;
const LEAST = FINDER.thresholds.least;
const KINDS = Object.keys(classes) as Kind[];
const CHANNELS = KINDS.length + Object.keys(geometry).length;
const MOST_FINDS = 80;
const SAME_PIECE = 0.25;
/** What a die may still score that is too small or too faint to be found. */
const TRACE = 0.08;

/** Something that may be a die, a place in a code or a card's value. */
export interface Find {
  kind: Kind;
  score: number;
  box: Box;
  /** The mean of the boxes that neighbouring cells give it. It may be right where `box` is too tight. */
  pooledBox?: Box;
  /** Where a place or a value takes the middle of its card's code to be. */
  codeMiddle: Point;
}

/** In boxes, between two middles. From a low angle a die's box covers most of that of the die right behind it. */
export const APART = { pieces: 0.42, dice: 0.34 };

export const overlap = (one: Box, other: Box, apart = APART.pieces): boolean =>
  Math.min(boxesAway(one, middleOf(other)), boxesAway(other, middleOf(one))) < apart;

function pooledBox(find: Find, all: readonly Find[]): Box {
  const alike = all.filter(({ kind, box }) => kind === find.kind && boxesAway(find.box, middleOf(box)) < SAME_PIECE);
  const total = sum(alike.map(({ score }) => score ** 2));
  return find.box.map((_, index) => sum(alike.map(({ box, score }) => at(box, index) * score ** 2)) / total) as Box;
}

export function strongest(finds: Find[]): Find[] {
  const kept: Find[] = [];
  for (const find of finds.sort((one, other) => other.score - one.score)) {
    const isDie = find.kind === 'die';
    const rival = (other: Find): boolean =>
      (other.kind === 'die') === isDie && overlap(other.box, find.box, isDie ? APART.dice : APART.pieces);
    if (kept.length < MOST_FINDS && !kept.some(rival)) kept.push(find);
  }
  return kept.map((find) => ({ ...find, pooledBox: pooledBox(find, finds) }));
}

const fit = (length: number): number => Math.max(1, Math.round(length / sideMultiple)) * sideMultiple;

/** `input` shows the `part` of a picture at the given size. */
function findIn(finder: Network, input: Float32Array, { width, height }: Size, part: Box, least = LEAST): Find[] {
  const { cells } = finder(input, [1, height, width, 3], ['cells']);
  const [scaleX, scaleY, columns] = [part[2] / width, part[3] / height, width / stride];
  const findAt = (cell: number, kind: Kind): Find => {
    const output = (channel: number): number => at(cells, cell * CHANNELS + channel);
    const length = (logarithm: number): number => Math.exp(output(logarithm)) * lengthUnit;
    const point = (x: number, y: number): Point => [
      part[0] + (((cell % columns) + 0.5) * stride + output(x) * lengthUnit) * scaleX,
      part[1] + ((Math.floor(cell / columns) + 0.5) * stride + output(y) * lengthUnit) * scaleY,
    ];
    const middle = point(geometry.middleX, geometry.middleY);
    return {
      kind,
      score: 1 / (1 + Math.exp(-output(classes[kind]))),
      box: boxAt(middle, length(geometry.logWidth) * scaleX, length(geometry.logHeight) * scaleY),
      codeMiddle: point(geometry.codeX, geometry.codeY),
    };
  };
  const leastLogits = KINDS.map((kind) => Math.log(least[kind] / (1 - least[kind])));
  const finds: Find[] = [];
  for (let cell = 0; cell < cells.length / CHANNELS; cell++) {
    for (let channel = 0; channel < KINDS.length; channel++) {
      if ((cells[cell * CHANNELS + channel] as number) >= (leastLogits[channel] as number))
        finds.push(findAt(cell, at(KINDS, channel)));
    }
  }
  return finds;
}

const within = (picture: Picture, finds: Find[]): Find[] =>
  strongest(finds.filter((find) => contains(frameOf(picture), middleOf(find.box))));

/** Looks at a copy of the picture that is `side` pixels long. `traces` are of dice, and too faint to be finds. */
export function findPieces(finder: Network, picture: Picture, side = longSide): { finds: Find[]; traces: Find[] } {
  const scale = Math.max(picture.width, picture.height) / side;
  const size = { width: fit(picture.width / scale), height: fit(picture.height / scale) };
  const input = shrink(picture, size, offset, spread, inputOf([1, size.height, size.width, 3]));
  const all = findIn(finder, input, size, frameOf(picture), { ...LEAST, die: TRACE });
  const [finds, traces] = partition(all, ({ kind, score }) => score >= LEAST[kind]);
  return { finds: within(picture, finds), traces };
}

/** Looks at a part of the picture, enlarged to about the given size. */
export function findCloser(finder: Network, picture: Picture, part: Box, wanted: Size): Find[] {
  const size = { width: fit(wanted.width), height: fit(wanted.height) };
  const box = boxAt(middleOf(part), (part[2] * size.width) / wanted.width, (part[3] * size.height) / wanted.height);
  const input = resample(picture, { box }, size.width, size.height, inputOf([1, size.height, size.width, 3]));
  input.forEach((value, index) => (input[index] = (value - offset) / spread));
  return within(picture, findIn(finder, input, size, box));
}
