import { boxAt, middleOf, sideOf, type Box, type Size } from '#core/geometry.ts';
import { APART, findCloser, findPieces, overlap, strongest, type Find } from '../finder.ts';
import type { Network } from '../networks.ts';
import type { Picture } from '../pixels/picture.ts';
import { FINDER } from '../specs.ts';

const { longSide } = FINDER.input;
/** Each smaller copy is for dice from this share of the picture's long side. Both cost a seventh of the usual look. */
const COPIES = [
  { side: 192, from: 0.14 },
  { side: 96, from: 0.45 },
];
/** In the picture's long side: a smaller die is only a speck to the finder. */
const SPECK = 18 / longSide;
/** The view spans so many dice, which shows one at the size that the finder sees best. */
const CLOSER_LOOK = { span: 2.7, size: { width: 96, height: 96 }, most: 6 };
/** The closer look's share in the score. */
const CLOSER_SAY = { faint: 0.6, speck: 0.9 };
/** With so many clear dice, none is looked for among the traces. */
const WHOLE_ROLL = 5;
const { least: LEAST, clear: CLEAR } = FINDER.thresholds;

const isDie = ({ kind }: Find): boolean => kind === 'die';

const shareOf = (box: Box, { width, height }: Size): number => sideOf(box) / Math.max(width, height);

export const isSpeck = (box: Box, picture: Size): boolean => shareOf(box, picture) < SPECK;

/** Finds of dice that are too large for the usual look. */
export const findLarge = (finder: Network, picture: Picture): Find[] =>
  COPIES.flatMap(({ side, from }) =>
    findPieces(finder, picture, side).finds.filter((find) => isDie(find) && shareOf(find.box, picture) >= from),
  );

/** The find as both looks together see it. */
function lookedCloser(finder: Network, picture: Picture, find: Find): Find {
  const say = CLOSER_SAY[isSpeck(find.box, picture) ? 'speck' : 'faint'];
  const part = boxAt(middleOf(find.box), CLOSER_LOOK.span * sideOf(find.box));
  const dice = findCloser(finder, picture, part, CLOSER_LOOK.size).filter(isDie);
  const within = (apart: number): Find | undefined => dice.find(({ box }) => overlap(box, find.box, apart));
  const closer = within(APART.dice) ?? within(APART.pieces);
  return { ...(closer ?? find), score: say * (closer?.score ?? 0) + (1 - say) * find.score };
}

/** The finds of the usual look, with a closer one at the dice that are small or faint. */
export function findUsual(finder: Network, picture: Picture): Find[] {
  const { finds, traces } = findPieces(finder, picture);
  const isMark = (die: Find): boolean =>
    finds.some((mark) => !isDie(mark) && mark.score > die.score && overlap(mark.box, die.box));
  const dice = finds.filter(isDie);
  const complete = dice.filter(({ score }) => score >= CLEAR.die).length >= WHOLE_ROLL;
  const doubtful = strongest([...dice, ...(complete ? [] : traces)])
    .filter((die) => (die.score < CLEAR.die || isSpeck(die.box, picture)) && !isMark(die))
    .slice(0, CLOSER_LOOK.most);
  const closer = doubtful.map((die) => lookedCloser(finder, picture, die));
  return [
    ...finds.filter((find) => !doubtful.some(({ box }) => box === find.box)),
    ...closer.filter(({ score }) => score >= LEAST.die),
  ];
}

/** Dice that are no more than specks to the usual look. This costs nine times as much. */
export const findTiny = (finder: Network, picture: Picture): Find[] =>
  findPieces(finder, picture, 3 * longSide).finds.filter((find) => isDie(find) && isSpeck(find.box, picture));
