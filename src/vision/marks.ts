import { boxAt, middleOf, type Box, type Point } from '../core/geometry.ts';
import { at, sum } from '../core/lists.ts';
import { COVERED } from '../core/reading.ts';
import { classify, CROP_MARGIN, likeliest, pool, softmax } from './classifier.ts';
import type { Find } from './finder.ts';
import type { Network } from './networks.ts';
import type { Picture } from './picture.ts';
import type { View } from './scaling.ts';

const MARK_CROP = 32;
/** The network's classes after "no mark". Its further outputs are headings. */
const SYMBOLS = { place: ['1', '2', '3', '4', '5', COVERED], value: ['2', '3', '4', '5'] };
const CLASSES = 1 + SYMBOLS.place.length + SYMBOLS.value.length;
const CLEAR = 0.95;
const SECOND_LOOKS = [
  { zoom: 0.88, turn: Math.PI / 2 },
  { zoom: 1.08, turn: Math.PI },
  { zoom: 0.96, turn: -Math.PI / 4 },
];

/** A place in a code or a card's value, read by itself. */
export interface Mark extends Find {
  symbol: string;
  /** The chance that `symbol` is right. */
  chance: number;
  /** The chance of each direction in which it may read, evenly round the circle of its crop. */
  headings: number[];
}

const viewOf = (box: Box, zoom = 1, turn = 0): View => ({
  box: boxAt(middleOf(box), box[2] * CROP_MARGIN * zoom, box[3] * CROP_MARGIN * zoom),
  turn,
});

/** How well a mark's print agrees with reading in a direction of the picture. */
export function headingChance({ headings, box }: Mark, [x, y]: Point): number {
  const turns = Math.atan2(y / box[3], x / box[2]) / (2 * Math.PI) + 1;
  const position = turns * headings.length;
  const bin = (index: number): number => at(headings, index % headings.length);
  return bin(Math.floor(position)) * (1 - (position % 1)) + bin(Math.floor(position) + 1) * (position % 1);
}

export function readMarks(network: Network, picture: Picture, finds: readonly Find[]): Mark[] {
  const look = (views: View[]): number[][] => classify(network, MARK_CROP, picture, views).map(({ scores }) => scores);
  const classesOf = (scores: number[]): number[] => softmax(scores.slice(0, CLASSES));
  const firstLooks = look(finds.map(({ box }) => viewOf(box)));
  return finds.flatMap((find, index) => {
    const first = at(firstLooks, index);
    const clear = Math.max(...classesOf(first)) >= CLEAR;
    const more = clear ? [] : look(SECOND_LOOKS.map(({ zoom, turn }) => viewOf(find.box, zoom, turn)));
    const classes = pool([first, ...more].map(classesOf));
    const [places, values] = [classes.slice(1, 1 + SYMBOLS.place.length), classes.slice(-SYMBOLS.value.length)];
    // The finder has seen the whole card, so its word on the kind weighs more than the crop's.
    const kind = sum(places) * (find.kind === 'place' ? 20 : 1 / 20) > sum(values) ? 'place' : 'value';
    const chances = kind === 'place' ? places : values;
    if ((1 - at(classes, 0)) * find.score < 0.15) return [];
    const pick = likeliest(chances);
    const chance = at(chances, pick) / (sum(chances) + at(classes, 0));
    return { ...find, kind, symbol: at(SYMBOLS[kind], pick), chance, headings: softmax(first.slice(CLASSES)) };
  });
}
