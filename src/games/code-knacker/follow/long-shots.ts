import { groupBy, isEqual, sum, uniqBy } from 'es-toolkit';
import { at } from '#core/lists.ts';
import type { State } from '../rules/state.ts';
import {
  carriedOn,
  sameThrow,
  splitAtThrow,
  standingOf,
  stateAtThrow,
  stepsOf,
  tableOf,
  type Hypothesis,
  type Line,
  type Throw,
} from './hypothesis.ts';

// Slight doubts are not worth a question each, but they add up. So they are put by, and one question near the end settles them all.

/** Another way to the same table, with another score or turn. From its throw on, it goes as the favourite does. */
export interface LongShot {
  line: Line;
  throw: Throw;
  /** The favourite's state before that throw. */
  against: State;
  /** Its log-likelihood, less the favourite's. */
  behind: number;
}

type Thrown = Pick<Hypothesis, 'last' | 'state' | 'throw' | 'open'>;

const MOST = 12;

/** The game may well end with the next safe that is won. */
export const isNearEnd = ({ pile, phase }: State): boolean => pile <= 1 || phase === 'over';

export const longShot = (rival: Thrown, favourite: Thrown, behind: number): LongShot => ({
  line: splitAtThrow(rival).before,
  throw: rival.throw,
  against: stateAtThrow(favourite),
  behind,
});

const nameOf = ({ line, throw: thrown, against }: LongShot): string =>
  [thrown.at, thrown.dice, tableOf(against), standingOf(against), standingOf(line.state)].join('|');

/** The likeliest of them. A throw that is weighed again overrules what was thought of it before. */
export const putBy = (old: readonly LongShot[], fresh: readonly LongShot[]): LongShot[] =>
  uniqBy([...fresh, ...old], nameOf)
    .sort((one, other) => other.behind - one.behind)
    .slice(0, MOST);

function playedOn(shot: LongShot, favourite: Hypothesis): Line | undefined {
  const steps = stepsOf(favourite);
  const waits = favourite.open && sameThrow(favourite.throw, shot.throw);
  const from = waits ? steps.length : steps.findIndex((step) => step.throw && sameThrow(step.throw, shot.throw));
  const state = steps[from]?.before ?? favourite.state;
  if (from < 0 || !isEqual(state, shot.against)) return undefined;
  return carriedOn(shot.line, steps.slice(from));
}

/** The long shots against this hypothesis or its forebears, played on to the present. */
export function recalled(shots: readonly LongShot[], favourite: Hypothesis): Hypothesis[] {
  const lines = shots.flatMap((shot) => {
    const line = playedOn(shot, favourite);
    return line && tableOf(line.state) === tableOf(favourite.state) ? { line, behind: shot.behind } : [];
  });
  return Object.values(groupBy(lines, ({ line }) => standingOf(line.state))).map((alike) => {
    const likelihood = favourite.likelihood + Math.log(sum(alike.map(({ behind }) => Math.exp(behind))));
    return { ...favourite, ...at(alike, 0).line, likelihood, parent: undefined };
  });
}
