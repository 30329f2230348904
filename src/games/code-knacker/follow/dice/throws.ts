import { maxBy, sum } from 'es-toolkit';
import { boxesAway, middleOf } from '#core/geometry.ts';
import { without } from '#core/lists.ts';
import { faceOf } from '../../reading/seen.ts';
import { FACES } from '../../rules/events.ts';
import { DICE, stayingAside } from '../../rules/state.ts';
import { CHANCE, oneAndMore } from '../chances.ts';
import { chanceHere } from '../habits.ts';
import type { Account, Evidence, Hypothesis } from '../hypothesis.ts';
import { isInView, type LoggedDie } from './dice-log.ts';
import { anyFaces, SHOWN, TOGETHER_MS } from './moved-dice.ts';
import { asRolledThere, FAR, zoneOf } from './zones.ts';

/** Dice of one roll come to rest within this time of each other, even if they trickle in. */
export const ROLL_MS = 3000;
/** Nobody rolls again sooner than this. */
const NEXT_ROLL_MS = 1500;
/** No more dice than this are looked through for a roll. */
const MOST_DICE = 7;

/** Some dice, taken for a throw. */
export interface Candidate {
  dice: LoggedDie[];
  /** When the last of them came. */
  at: number;
  bearing: number | undefined;
  /** Of their faces, of where they lie, and of how and when they came. */
  likelihood: number;
}

const product = (chances: readonly number[]): number => chances.reduce((all, chance) => all * chance, 1);

/** In die sizes. */
const TOUCHING = 1.5;

/** How many dice lie right beside one that is not of the throw. Players keep the two apart. */
function mingling(dice: readonly LoggedDie[], others: readonly LoggedDie[]): number {
  const touching = (some: readonly LoggedDie[], rest: readonly LoggedDie[]): number =>
    some.filter((die) => rest.some(({ spot }) => boxesAway(die.spot, middleOf(spot)) < TOUCHING)).length;
  return Math.max(touching(dice, others), touching(others, dice));
}

/** Dice that come to rest one by one may each have had another arm nearest. */
function commonBearing(dice: readonly LoggedDie[]): number | undefined {
  const bearings = dice.flatMap(({ bearing }) => bearing ?? []);
  return maxBy(bearings, (one) => sum(bearings.map((other) => Math.cos(one - other))));
}

function whereChance(dice: readonly LoggedDie[], { habits }: Hypothesis): number {
  const zones = dice.map((die) => zoneOf(die, habits.landing));
  const elsewhere =
    dice.length === DICE && dice.every(({ inArea }, index) => inArea === undefined && (zones[index] ?? 0) >= FAR);
  return Math.max(asRolledThere(zones), elsewhere ? CHANCE.rollsElsewhere : 0);
}

function howChance(dice: readonly LoggedDie[], { habits }: Hypothesis): number {
  const [tumbles, placed] = [chanceHere(habits, 'tumbles'), dice.filter(({ thrown }) => thrown === false)];
  if (dice.some(({ thrown }) => thrown)) return tumbles * oneAndMore(CHANCE.tumblesUnseen, placed.length);
  // One die's tumbling is easily missed.
  return placed.length > 0 ? 1 - tumbles + (dice.length === 1 ? tumbles * CHANCE.tumblesUnseen : 0) : 1;
}

function whenChance(dice: readonly LoggedDie[], at: number, hypothesis: Hypothesis, { table, way }: Evidence): number {
  const last = Math.max(...dice.map(({ lastSeen }) => lastSeen));
  const chances = dice.map((die, index) => {
    if (hypothesis.denied.includes(die.id)) return 1;
    if (die.order <= hypothesis.throw.logged)
      return CHANCE.sameSpot * (at - die.shownSince < NEXT_ROLL_MS ? 1 : CHANCE.trickles);
    const [early, together] = [at - die.came, die.lastSeen >= Math.min(at, last) ? 1 : CHANCE.sameSpot];
    // A camera that swings to the table finds its dice one after another.
    if (early <= (die.thrown === undefined && table.shaken ? NEXT_ROLL_MS : TOGETHER_MS)) return together;
    // It was put down before the dice of the last roll had all been picked up.
    if (die.beside.some((id) => hypothesis.throw.dice.includes(id) && !isInView({ id }, table)))
      return CHANCE.sameSpot ** 3;
    if (die.thrown === false && dice.some(({ thrown }) => thrown)) return together * CHANCE.trickles ** 2;
    const first = dice.findIndex(({ came }) => came === die.came) === index;
    return together * (first ? CHANCE.trickles ** (early > ROLL_MS ? 2 : 1) : 1);
  });
  // A game that waits for a card may well be shown just that.
  const awaitsCards = hypothesis.state.phase === 'reveal' && hypothesis.state.turns.length > 0;
  // A picture without the cards may be of a table that has been cleared.
  const cleared = table.cards.length === 0 && hypothesis.cards.some(Boolean);
  const tooSoon =
    !table.photo && (hypothesis.open || hypothesis.five.length > 0) && at - hypothesis.throw.at < NEXT_ROLL_MS;
  const asBefore = dice.filter(({ returned, order }) => returned && order > hypothesis.throw.logged);
  return (
    product(chances) *
    CHANCE.sameSpot ** asBefore.length *
    (tooSoon
      ? CHANCE.jumbled * CHANCE.trickles
      : table.lastGap >= hypothesis.throw.at && !cleared
        ? SHOWN[way] ** (awaitsCards ? 0.4 : 1)
        : 1)
  );
}

/** The sets of dice that may be the next throw. Each has a die that was logged after the first `tried`. */
export function candidates(hypothesis: Hypothesis, evidence: Evidence, tried: number): Candidate[] {
  const { table, log } = evidence;
  const { logged } = hypothesis.throw;
  const isNew = ({ order }: LoggedDie): boolean => order > Math.max(logged, tried);
  // A quick hand may take one die before the last has been found.
  const justGone = ({ order, came }: LoggedDie): boolean =>
    !table.photo && order > logged && table.now - came < ROLL_MS;
  const dice = log.dice.filter((die) => isInView(die, table) || justGone(die)).slice(-MOST_DICE);
  if (!dice.some(isNew)) return [];
  const inView = dice.filter((die) => isInView(die, table));
  const sets = dice.reduce<LoggedDie[][]>((so, next) => [...so, ...so.map((set) => [...set, next])], [[]]);
  return sets
    .filter((set) => set.length <= DICE && set.some(isNew))
    .map((set) => {
      const at = Math.max(...set.map(({ came }) => came));
      const chance =
        anyFaces(set.length) *
        product(set.map(({ real }) => real)) *
        whereChance(set, hypothesis) *
        CHANCE.mingles ** mingling(set, without(inView, set)) *
        howChance(set, hypothesis) *
        whenChance(set, at, hypothesis, evidence);
      return {
        bearing: commonBearing(set.filter(({ order }) => order > logged)),
        dice: set.sort((one, other) => middleOf(one.box)[0] - middleOf(other.box)[0]),
        at,
        likelihood: Math.log(chance),
      };
    });
}

/** The chance that one of so many dice is not found. The faces' own chances are weighed with the roll. */
export const shortChance = (rolled: number): number => (rolled * CHANCE.missedDie) / FACES.length;

/** The chance of the `others` that lie in view beside a throw that follows the account. */
export function asideChance(others: readonly LoggedDie[], { state, of: { habits, throw: thrown } }: Account): number {
  const aside = stayingAside(state);
  const sure = others.filter((die) => die.sure).map(faceOf);
  const leftLying = others.filter(({ id }) => thrown.dice.includes(id));
  const strange =
    (2 * CHANCE.turned) ** without(sure, aside).length * oneAndMore(chanceHere(habits, 'leftLying'), leftLying.length);
  if (aside.length === 0) return strange;
  const shows = chanceHere(habits, 'asideShows', state.player);
  if (others.length === 0) return 1 - shows;
  const hidden = Math.max(0, aside.length - others.length);
  return strange * shows * oneAndMore(chanceHere(habits, 'asideHides', state.player), hidden);
}
