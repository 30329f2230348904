import { sum } from 'es-toolkit';
import { middleOf, type Box } from '#core/geometry.ts';
import { CHANCE } from './chances.ts';
import { NO_LANDING, type Landing } from './dice/zones.ts';

/** Chances that differ from table to table, and from player to player. Each starts as in `CHANCE`. */
export type Habit =
  | 'tumbles'
  | 'slides'
  | 'asideShows'
  | 'asideHides'
  | 'asideFar'
  | 'leftLying'
  | 'lateMarker'
  | 'earlyMarker'
  | 'hasty';

/** How often each has happened, and how often it could have. */
type Tallies = Partial<Record<Habit, [times: number, outOf: number]>>;

interface Player {
  tallies: Tallies;
  /** From which side their hand came with their latest throws. */
  bearings: number[];
  /** Where they have put dice aside. */
  asideSpots: Box[];
}

/** What this table's players have been seen to do. */
export interface Habits {
  landing: Landing;
  everybody: Tallies;
  seats: Partial<Record<number, Player>>;
}

export const NO_HABITS: Habits = { landing: NO_LANDING, everybody: {}, seats: {} };

const NEWCOMER: Player = { tallies: {}, bearings: [], asideSpots: [] };
/** What is usual counts for as much as this many times of one's own, and each older time for less. */
const USUAL_WEIGHT = 2;
const FADE = 0.93;
const REMEMBERED = { bearings: 16, asideSpots: 10 };

const playerIn = ({ seats }: Habits, seat: number): Player => seats[seat] ?? NEWCOMER;

function blend(usual: number, tally: Tallies[Habit]): number {
  return tally ? (tally[0] + USUAL_WEIGHT * usual) / (tally[1] + USUAL_WEIGHT) : usual;
}

/** At this table, and for one player if a `seat` is given. */
export function chanceHere(habits: Habits, habit: Habit, seat?: number): number {
  const atTable = blend(CHANCE[habit], habits.everybody[habit]);
  return seat === undefined ? atTable : blend(atTable, playerIn(habits, seat).tallies[habit]);
}

/** What a player did up to a throw. */
export interface Deeds {
  /** For each time that it could have happened, whether it did. */
  happened: Partial<Record<Habit, boolean[]>>;
  bearing: number | undefined;
  asideSpots: Box[];
}

function tallied(tallies: Tallies, { happened }: Deeds): Tallies {
  const next = { ...tallies };
  for (const [habit, times] of Object.entries(happened) as [Habit, boolean[]][]) {
    for (const did of times) {
      const [so, outOf] = next[habit] ?? [0, 0];
      next[habit] = [FADE * so + Number(did), FADE * outOf + 1];
    }
  }
  return next;
}

export function learned(habits: Habits, seat: number, deeds: Deeds): Habits {
  const { tallies, bearings, asideSpots } = playerIn(habits, seat);
  const player = {
    tallies: tallied(tallies, deeds),
    bearings: [...bearings, ...(deeds.bearing === undefined ? [] : [deeds.bearing])].slice(-REMEMBERED.bearings),
    asideSpots: [...asideSpots, ...deeds.asideSpots].slice(-REMEMBERED.asideSpots),
  };
  return { ...habits, everybody: tallied(habits.everybody, deeds), seats: { ...habits.seats, [seat]: player } };
}

/** A player's bearings scatter by about this many radians. */
const BEARING_SPREAD = 0.4;

/** How many times likelier this bearing is for the player than for a stranger, who may sit anywhere. */
function fitOfBearing({ bearings }: Player, bearing: number): number {
  const peak = Math.sqrt(2 * Math.PI) / BEARING_SPREAD;
  const near = sum(bearings.map((own) => peak * Math.exp((Math.cos(own - bearing) - 1) / BEARING_SPREAD ** 2)));
  return CHANCE.otherHand + ((1 - CHANCE.otherHand) * (near + 1)) / (bearings.length + 1);
}

/** The hand says that it is another player's with less than this chance. */
export const STRANGE_HAND = 0.4;

/** The chance that a hand from this side is the player's, beside that of the player whom it fits best. */
export function handChance(habits: Habits, seating: readonly number[], seat: number, bearing?: number): number {
  if (bearing === undefined || seating.length === 1) return 1;
  const fitOf = (one: number): number => fitOfBearing(playerIn(habits, one), bearing);
  return fitOf(seat) / Math.max(1, ...seating.map(fitOf));
}

/** In die sizes: how far from an earlier one a die is put aside. */
const ASIDE_SPREAD = 1.5;
/** Players copy each other, so another player's spot counts for this much of one's own. */
const COPIED = 0.2;

/** The chance that a player puts dice aside where some lay before, and how densely such dice then lie at a spot. */
export function usualAside(habits: Habits, seat: number): { chance: number; density: (spot: Box) => number } {
  const known = Object.entries(habits.seats).map(([other, player = NEWCOMER]) => ({
    spots: player.asideSpots,
    weight: Number(other) === seat ? 1 : COPIED,
  }));
  const total = sum(known.map(({ spots, weight }) => weight * spots.length));
  const density = (spot: Box): number => {
    const [[x, y], spread] = [middleOf(spot), 2 * (ASIDE_SPREAD * spot[2]) ** 2];
    let near = 0;
    for (const { spots, weight } of known)
      for (const [left, top, width, height] of spots)
        near += weight * Math.exp(-((left + width / 2 - x) ** 2 + (top + height / 2 - y) ** 2) / spread);
    return total > 0 ? near / (total * Math.PI * spread) : 0;
  };
  return { chance: (CHANCE.asideAsBefore * total) / (total + USUAL_WEIGHT), density };
}
