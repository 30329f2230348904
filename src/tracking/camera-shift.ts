import { boxesAway, fitShift, middleOf, moveBox, STILL, type Box, type Shift, type Point } from '../core/geometry.ts';
import { at, best } from '../core/lists.ts';
import { COVERED, type Reading, type SeenCard } from '../core/reading.ts';

type Scene = Pick<Reading, 'dice' | 'cards'>;
type Pair = [before: Box, now: Box];

/** A die counts for about as much as a card: cards too are slid along, two at a time. */
const DIE_VOTES = 4;

const couldBeSame = (one: SeenCard, other: SeenCard): boolean =>
  one.code.length === other.code.length &&
  Array.from(one.code).every(
    (digit, index) => digit === COVERED || [digit, COVERED].includes(other.code.charAt(index)),
  );

const shiftOf = (pairs: readonly Pair[]): Shift =>
  fitShift(pairs.map(([before, now]): [Point, Point] => [middleOf(before), middleOf(now)]));

/** Each card, or failing that each die, suggests a shift. The one that most pieces agree with wins. */
export function cameraShift(before: Scene, now: Scene): Shift {
  const cards = before.cards.flatMap((old) =>
    now.cards
      .filter((card) => couldBeSame(old, card))
      .map((card) => old.digits.map((box, index): Pair => [box, at(card.digits, index)])),
  );
  const dice = before.dice.flatMap((old) =>
    now.dice.filter((die) => die.face === old.face).map((die): Pair[] => [[old.box, die.box]]),
  );
  const agreeing = (pieces: Pair[][], shift: Shift): Pair[] =>
    pieces.flat().filter(([old, box]) => boxesAway(box, middleOf(moveBox(old, shift))) < 0.6);
  const support = (shift: Shift): number => agreeing(cards, shift).length + DIE_VOTES * agreeing(dice, shift).length;
  const shift = best([STILL, ...(cards.length > 0 ? cards : dice).map(shiftOf)], support) ?? STILL;
  const pairs = agreeing([...cards, ...dice], shift);
  // One or two dice that moved alike may just have been rolled.
  return pairs.length >= 3 ? shiftOf(pairs) : STILL;
}
