import { chunk, range, sum } from 'es-toolkit';
import { boxAt, middleOf, type Box, type Point } from '#core/geometry.ts';
import { at } from '#core/lists.ts';
import { COVERED, PLACE_SYMBOLS, SEEN_VALUES } from '#core/reading/reading.ts';
import { centred, classify, pool, softmax } from './classifier.ts';
import { overlap, type Find } from './finder.ts';
import type { Network } from './networks.ts';
import type { Picture } from './pixels/picture.ts';
import type { View } from './pixels/scaling.ts';
import { MARKS } from './specs.ts';

const { input, headings: HEADINGS, boxGain } = MARKS;
const { clear: CLEAR, present: PRESENT } = MARKS.thresholds;
/** The network's outputs are its classes, then the headings, then where the mark lies in its crop. */
const CLASSES = Object.keys(MARKS.classes).length;
/** The finder has seen the whole card, so the crop must favour a place by these odds to overrule its "value". */
const OVERRULING = 20;
/** In quarter turns: further looks at a doubtful mark, once it is in the middle of its crop. */
const SECOND_LOOKS = [0, 2];

/** A place in a code or a card's value, read by itself. */
export interface Mark extends Find {
  /** The chance of each of `PLACE_SYMBOLS`, if it is a mark at all. */
  chances: number[];
  /** The chance that its crop shows a mark. */
  real: number;
  /** The chance that its crop shows a value. */
  asValue: number;
  /** The chance of each direction in which it may read, evenly round the circle of its crop. */
  headings: number[];
}

const viewOf = (box: Box, quarters = 0): View => ({
  box: boxAt(middleOf(box), box[2] * input.margin, box[3] * input.margin),
  turn: (quarters * Math.PI) / 2,
});

/** How well a mark's print agrees with reading in a direction of the picture. */
export function headingChance({ headings, box }: Mark, [x, y]: Point): number {
  const turns = Math.atan2(y / box[3], x / box[2]) / (2 * Math.PI) + 1;
  const position = turns * headings.length;
  const bin = (index: number): number => at(headings, index % headings.length);
  return bin(Math.floor(position)) * (1 - (position % 1)) + bin(Math.floor(position) + 1) * (position % 1);
}

/** The log odds that a mark is there, by the finder and the classifier together. */
export function presence({ score, real, chances }: Mark): number {
  const logOdds = (chance: number): number => Math.log((chance + 0.01) / (1.01 - chance));
  // Only a clear numeral speaks for itself. A spare marker or a dot on the cloth may look just like a place.
  const numeral = logOdds(real * Math.max(...chances.slice(0, -1)));
  const byCrop = real < 0.5 ? 0.9 * logOdds(real) : 0.6 * Math.min(logOdds(real), Math.max(3.5, numeral));
  return 1.5 * (logOdds(score) + 0.7) + byCrop;
}

const chanceOf = (classes: readonly number[], name: keyof typeof MARKS.classes): number =>
  at(classes, MARKS.classes[name]);

/** A numeral is the same numeral, whether the network takes it for a digit or a value. */
const symbolsOf = (classes: readonly number[]): number[] =>
  PLACE_SYMBOLS.map((symbol) => {
    if (symbol === COVERED) return chanceOf(classes, 'covered');
    return chanceOf(classes, `digit${symbol}`) + (symbol === '1' ? 0 : chanceOf(classes, `value${symbol}`));
  });

const classesOf = (scores: readonly number[]): number[] => softmax(scores.slice(0, CLASSES));

function headingsOf(scores: readonly number[], quarters = 0): number[] {
  const seen = softmax(scores.slice(CLASSES, CLASSES + HEADINGS));
  return range(seen.length).map((bin) => at(seen, (bin + ((4 - quarters) * seen.length) / 4) % seen.length));
}

/** The finder sees a value only as a speck, and boxes it loosely. */
const trueBox = (box: Box, scores: readonly number[]): Box => centred(box, scores.slice(CLASSES + HEADINGS), boxGain);

export function markCertainty(scores: readonly number[]): number {
  const classes = classesOf(scores);
  return Math.max(chanceOf(classes, 'none'), ...symbolsOf(classes));
}

function isClear({ kind }: Find, scores: readonly number[]): boolean {
  const classes = classesOf(scores);
  const likeliest = Math.max(...symbolsOf(classes));
  return likeliest >= CLEAR[kind === 'value' ? 'value' : 'place'] || chanceOf(classes, 'none') >= CLEAR.none;
}

export function readMarks(network: Network, picture: Picture, finds: readonly Find[]): Mark[] {
  const look = (views: View[]): number[][] => classify(network, input, picture, views).map(({ scores }) => scores);
  const firstLooks = look(finds.map(({ box }) => viewOf(box)));
  const boxes = finds.map(({ box }, index) => trueBox(box, at(firstLooks, index)));
  const doubtful = range(finds.length).filter((index) => !isClear(at(finds, index), at(firstLooks, index)));
  const views = doubtful.flatMap((index) => SECOND_LOOKS.map((quarters) => viewOf(at(boxes, index), quarters)));
  const secondLooks = chunk(look(views), SECOND_LOOKS.length);
  const marks = finds.map((find, index): Mark => {
    const [box, looks] = [at(boxes, index), secondLooks[doubtful.indexOf(index)] ?? [at(firstLooks, index)]];
    const classes = pool(looks.map(classesOf));
    const headings = pool(looks.map((scores, view) => headingsOf(scores, SECOND_LOOKS[view])));
    const [symbols, asValue] = [
      symbolsOf(classes),
      sum(SEEN_VALUES.map((value) => chanceOf(classes, `value${value}`))),
    ];
    const real = sum(symbols);
    const kind = find.kind === 'place' || real - asValue > OVERRULING * asValue ? 'place' : 'value';
    return {
      ...find,
      box: kind === 'value' ? box : boxAt(middleOf(box), find.box[2], find.box[3]),
      kind,
      chances: symbols.map((chance) => chance / real),
      real,
      asValue,
      headings,
    };
  });
  // Two finds may turn out to be the same mark.
  const ranked = marks.sort((one, other) => presence(other) - presence(one));
  return ranked.filter((mark, index) => !ranked.slice(0, index).some(({ box }) => overlap(box, mark.box)));
}

/** For each spot, whether it shows a digit or a marker, whatever the finder says. */
export function showMarks(network: Network, picture: Picture, spots: readonly Box[]): boolean[] {
  const views = spots.map((box) => viewOf(box));
  return classify(network, input, picture, views).map(
    ({ scores }) =>
      Math.max(...symbolsOf(classesOf(scores))) > PRESENT && overlap(trueBox([0, 0, 1, 1], scores), [0, 0, 1, 1]),
  );
}
