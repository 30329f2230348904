import { boxAt, boxesAway, contains, frameOf, middleOf, type Box, type Point } from '../core/geometry.ts';
import { at } from '../core/lists.ts';
import type { Network } from './networks.ts';
import type { Picture } from './picture.ts';
import { shrink } from './scaling.ts';

const KINDS = ['die', 'place', 'value'] as const;
const CHANNELS = KINDS.length + 6;
const STRIDE = 8;
const LENGTH_UNIT = 32;
const LONG_SIDE = 576;
const SIDE_MULTIPLE = 32;
/** Low, because the classifiers throw out what is no piece. */
const LEAST_SCORE = 0.2;
const MOST_FINDS = 80;

/** Something that may be a die, a place in a code or a card's value. */
export interface Find {
  kind: (typeof KINDS)[number];
  score: number;
  box: Box;
  /** Where a place or a value takes the middle of its card's code to be. */
  codeMiddle: Point;
}

export const overlap = (one: Box, other: Box): boolean =>
  Math.min(boxesAway(one, middleOf(other)), boxesAway(other, middleOf(one))) < 0.42;

function strongest(finds: Find[]): Find[] {
  const kept: Find[] = [];
  for (const find of finds.sort((one, other) => other.score - one.score)) {
    const rival = (other: Find): boolean =>
      (other.kind === 'die') === (find.kind === 'die') && overlap(other.box, find.box);
    if (kept.length < MOST_FINDS && !kept.some(rival)) kept.push(find);
  }
  return kept;
}

export function findPieces(finder: Network, picture: Picture): Find[] {
  const scale = Math.max(picture.width, picture.height) / LONG_SIDE;
  const fit = (length: number): number => Math.max(1, Math.round(length / scale / SIDE_MULTIPLE)) * SIDE_MULTIPLE;
  const [width, height] = [fit(picture.width), fit(picture.height)];
  const { cells } = finder(shrink(picture, { width, height }, 128, 64), [1, height, width, 3], ['cells']);

  const [scaleX, scaleY, columns] = [picture.width / width, picture.height / height, width / STRIDE];
  const findAt = (cell: number, channel: number): Find => {
    const output = (index: number): number => at(cells, cell * CHANNELS + KINDS.length + index);
    const pointAt = (index: number): Point => [
      (((cell % columns) + 0.5) * STRIDE + output(index) * LENGTH_UNIT) * scaleX,
      ((Math.floor(cell / columns) + 0.5) * STRIDE + output(index + 1) * LENGTH_UNIT) * scaleY,
    ];
    return {
      kind: at(KINDS, channel),
      score: 1 / (1 + Math.exp(-at(cells, cell * CHANNELS + channel))),
      box: boxAt(pointAt(0), Math.exp(output(2)) * LENGTH_UNIT * scaleX, Math.exp(output(3)) * LENGTH_UNIT * scaleY),
      codeMiddle: pointAt(4),
    };
  };
  const leastLogit = Math.log(LEAST_SCORE / (1 - LEAST_SCORE));
  const finds: Find[] = [];
  for (let cell = 0; cell < cells.length / CHANNELS; cell++) {
    for (let channel = 0; channel < KINDS.length; channel++) {
      if ((cells[cell * CHANNELS + channel] as number) >= leastLogit) finds.push(findAt(cell, channel));
    }
  }
  return strongest(finds.filter((find) => contains(frameOf(picture), middleOf(find.box))));
}
