import { sum } from 'es-toolkit';
import { encloses, frameOf, grow, sideOf, touches, type Box } from '#core/geometry.ts';
import { at } from '#core/lists.ts';
import { SEEN_FACES } from '#core/reading/reading.ts';
import { likeliest } from '../classifier.ts';
import { strongest, type Find } from '../finder.ts';
import type { Network } from '../networks.ts';
import type { Picture } from '../pixels/picture.ts';
import { FACES, FINDER } from '../specs.ts';
import { inCompany, type FoundDie } from './company.ts';
import { foreignChances } from './foreign.ts';
import { lookAtDice, type Opinion } from './looks.ts';

const { sure: SURE_FACE, clear: CLEAR } = FACES.thresholds;
const [SURE_FIND, CLEAR_FIND] = [FINDER.thresholds.sure.die, FINDER.thresholds.clear.die];
/** From this chance of being foreign, a piece is never a sure die: a false die does more harm than a doubtful one. */
const SUSPECT = { from: 0.08, doubt: 1.01 - SURE_FACE };
const LEAST_BELIEF = 0.4;
/** In pixels: on anything smaller, a fleck of colour passes for a face. */
const LEAST_SURE_SIDE = 14;

/** Has the last word on a die's chances: see `TaughtDice`. */
export interface SecondOpinion {
  reconsider(picture: Picture, find: Find, opinion: Opinion): number[];
}

/** While teaching, when the player names the face: what clearly has the shape of a die is surely one, read as a 1. */
export const ANY_DIE: SecondOpinion = {
  reconsider: (_, { score }, { chances }) =>
    score >= CLEAR_FIND ? chances.map((_, face) => Number(face === 0)) : chances,
};

/** The classifier sees only the crop, so a faint find leaves more room for no die than it says. */
const findersTrust = (score: number): number => Math.min(1, 0.5 + score);

function doubted(opinion: Opinion, foreign: number): Opinion {
  const doubt = foreign < SUSPECT.from ? foreign : Math.max(foreign, SUSPECT.doubt);
  const faces = opinion.chances.slice(0, -1).map((chance) => chance * (1 - doubt));
  return { ...opinion, chances: [...faces, 1 - sum(faces)] };
}

/** The dice among some finds, and the finds that are pieces of another game. */
export function readDice(
  faces: Network,
  picture: Picture,
  finds: readonly Find[],
  { besideCards, taught }: { besideCards: boolean; taught?: SecondOpinion },
): { dice: FoundDie[]; foreign: Find[] } {
  const boxes = finds.map(({ box }) => box);
  const opinions = lookAtDice(faces, picture, boxes);
  const faced = opinions.filter(({ chances }) => at(chances, -1) < 0.5);
  const foreign = foreignChances(picture, faced, besideCards);
  const foreignChance = (index: number): number => foreign[faced.indexOf(at(opinions, index))] ?? 0;
  const dice = finds.flatMap((found, index) => {
    const opinion = doubted(at(opinions, index), foreignChance(index));
    const find = { ...found, box: opinion.box };
    const chances = (taught?.reconsider(picture, find, opinion) ?? opinion.chances).slice(0, -1);
    const face = likeliest(chances);
    // A clear face makes up for a faint find, and a clear find for a strange face.
    const belief = (Math.sqrt(find.score) * (sum(chances) + at(chances, face))) / 2;
    if (belief < LEAST_BELIEF) return [];
    const whole = encloses(frameOf(picture), grow(find.box, -0.15 * sideOf(find.box)));
    // A faint find whose box had to be moved is often a part of something else.
    const wellFound = find.score >= (opinion.moved ? CLEAR_FIND : SURE_FIND);
    const sure = whole && wellFound && sideOf(find.box) >= LEAST_SURE_SIDE && at(chances, face) >= SURE_FACE;
    const [plain, real] = [sure && at(chances, face) >= CLEAR.face, findersTrust(find.score)];
    return { ...find, face: at(SEEN_FACES, face), sure, plain, belief, chances: chances.map((one) => one * real) };
  });
  return { dice: inCompany(picture, dice), foreign: finds.filter((_, index) => foreignChance(index) > 0.5) };
}

/** The clear finds that gave no die, and lie on none. */
export const unreadAmong = (finds: readonly Find[], dice: readonly Find[]): Box[] =>
  strongest(finds.filter(({ score, box }) => score >= CLEAR_FIND && !dice.some((die) => touches(die.box, box)))).map(
    ({ box }) => box,
  );
