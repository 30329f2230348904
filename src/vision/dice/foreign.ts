import { clamp, sum } from 'es-toolkit';
import { sideOf, type Box } from '#core/geometry.ts';
import type { Picture } from '../pixels/picture.ts';
import { differ, tintOf } from './tint.ts';

/** A piece with a digit or pips, and the log odds that it is of another game: a tile, a key, a die without six faces. */
export interface Suspect {
  box: Box;
  foreign: number;
}

/** Pieces of one set differ less in size than this. */
const OTHER_SIZE = 1.35;
/** In log odds: a piece that is plainly a die, or plainly none, says no more than this about the others of its set. */
const MOST_SAY = 4;
/** In log odds: beside safe cards, a piece is hardly of another game. */
const SUSPICION = { besideCards: -2.5, elsewhere: 0.5 };
/** One of a set of dice is at worst a doubtful die, even if its 6 passes for a tile's 9. */
const AMONG_DICE = { say: -1.2, most: 0.2 };

/** The chance of each that it is foreign. From straight above a tile looks like a die, but most of its set do not. */
export function foreignChances(picture: Picture, suspects: readonly Suspect[], besideCards: boolean): number[] {
  const pieces = suspects.map(({ box, foreign }) => ({ foreign, side: sideOf(box), tint: tintOf(picture, box) }));
  return pieces.map((piece) => {
    const others = pieces.filter(
      (other) =>
        other !== piece &&
        Math.max(other.side, piece.side) < OTHER_SIZE * Math.min(other.side, piece.side) &&
        !differ(other.tint, piece.tint),
    );
    const say = sum(others.map(({ foreign }) => clamp(foreign, -MOST_SAY, MOST_SAY))) / (others.length + 1);
    const chance = 1 / (1 + Math.exp(-piece.foreign - say - SUSPICION[besideCards ? 'besideCards' : 'elsewhere']));
    return say < AMONG_DICE.say ? Math.min(chance, AMONG_DICE.most) : chance;
  });
}
