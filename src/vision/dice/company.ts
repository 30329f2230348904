import { boxesAway, middleOf, sideOf } from '#core/geometry.ts';
import type { SeenDie } from '#core/reading/reading.ts';
import { APART, overlap, type Find } from '../finder.ts';
import type { Picture } from '../pixels/picture.ts';
import { FINDER } from '../specs.ts';
import { differ, tintOf } from './tint.ts';

const CLEAR_FIND = FINDER.thresholds.clear.die;
/** In boxes: how near to a better find a faint one is only its echo. Dice that touch lie hardly further apart. */
const ECHO = { plain: 0.45, doubtful: 0.62 };
/** From a low angle, the nearest die of a roll may look nearly this many times as large as the furthest. */
const OTHER_SIZE = 1.6;
/** So many plain dice show what this table's dice look like. */
const QUORUM = 3;

export interface FoundDie extends SeenDie, Find {
  chances: number[];
  /** How far the finder and the classifier together believe that it is a die. */
  belief: number;
  /** Its face leaves no doubt that it is a die, although the finder may have. */
  plain: boolean;
}

const sizeOf = ({ box }: FoundDie): number => sideOf(box);

const liesOn = (part: FoundDie, whole: FoundDie): boolean =>
  sizeOf(whole) > OTHER_SIZE * sizeOf(part) && boxesAway(whole.box, middleOf(part.box)) < 0.5;

/** Two close finds that show the same face may be one die found twice. Two sure faces that differ are two dice. */
const areTwo = (one: FoundDie, other: FoundDie): boolean =>
  one.sure && other.sure && one.face !== other.face && !overlap(one.box, other.box, APART.dice);

const shareASpot = (one: FoundDie, other: FoundDie): boolean =>
  (overlap(one.box, other.box) && !areTwo(one, other)) || liesOn(one, other) || liesOn(other, one);

/** A heap of dice can look like one large die, and the face or the pip of a large die like a small one. */
function oneForEachSpot(dice: readonly FoundDie[]): FoundDie[] {
  const isHeap = (whole: FoundDie): boolean =>
    dice.filter((part) => part.plain && part.belief > whole.belief && liesOn(part, whole)).length > 1;
  const worth = ({ belief, sure }: FoundDie): number => belief + Number(sure);
  const kept: FoundDie[] = [];
  for (const die of dice.filter((one) => !isHeap(one)).sort((one, other) => worth(other) - worth(one))) {
    if (!kept.some((other) => shareASpot(die, other))) kept.push(die);
  }
  return kept;
}

const isEcho = (die: FoundDie, all: readonly FoundDie[]): boolean =>
  die.score < CLEAR_FIND &&
  all.some(
    (other) =>
      other.belief > die.belief &&
      !areTwo(die, other) &&
      boxesAway(other.box, middleOf(die.box)) < (die.plain ? ECHO.plain : ECHO.doubtful),
  );

const hasOtherSize = (die: FoundDie, sides: number[]): boolean =>
  sizeOf(die) > OTHER_SIZE * Math.max(...sides) || sizeOf(die) < Math.min(...sides) / OTHER_SIZE;

/**
 * The dice of one game share a size and a look. What stands out from them is not sure, and is no die at all if it was
 * doubtful or faint already. A colour of its own counts only against a faint find, since some games have dice of several.
 */
export function inCompany(picture: Picture, found: readonly FoundDie[]): FoundDie[] {
  const apart = oneForEachSpot(found);
  const dice = apart.filter((die) => !isEcho(die, apart));
  return dice.flatMap((die) => {
    const sure = dice.filter((other) => other !== die && other.sure);
    const surer = die.sure ? sure.filter(({ score }) => die.score < CLEAR_FIND && score >= CLEAR_FIND) : sure;
    if (surer.length > 0 && hasOtherSize(die, surer.map(sizeOf))) return [];
    const plain = sure.filter((other) => other.plain);
    if (plain.length < QUORUM) return die;
    const standsOut =
      hasOtherSize(die, plain.map(sizeOf)) ||
      (die.score < CLEAR_FIND && plain.every(({ box }) => differ(tintOf(picture, box), tintOf(picture, die.box))));
    if (!standsOut) return die;
    return die.sure ? { ...die, sure: false, plain: false } : [];
  });
}
