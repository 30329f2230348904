import { sum } from 'es-toolkit';
import type { RestingCard, SteadyTable, Way } from '#core/reading/reading.ts';
import type { Draft } from '../moves/draft.ts';
import { cover, type Display, type Safe } from '../rules/card.ts';
import type { Face, GameEvent } from '../rules/events.ts';
import { apply } from '../rules/rules.ts';
import type { State } from '../rules/state.ts';
import type { CardMemory } from './cards/card-memory.ts';
import type { DiceLog } from './dice/dice-log.ts';
import type { Habits } from './habits.ts';

/** All that a hypothesis is held against. */
export interface Evidence {
  table: SteadyTable;
  log: DiceLog;
  way: Way;
  deck: readonly Safe[];
}

/** Dice that were seen to make a roll. */
export interface Throw {
  /** Their ids, from left to right. None for a roll that was tapped in. */
  dice: number[];
  /** One more die was rolled than was found. */
  short: boolean;
  at: number;
  /** How many dice had been logged by then. Later ones have yet to be explained. */
  logged: number;
  /** From which side the hand came. */
  bearing?: number;
}

export const sameThrow = (one: Throw, other: Throw): boolean =>
  one.at === other.at && String(one.dice) === String(other.dice);

/** An event of the game. Accounts share their beginnings, so each step points to the one before. */
export interface Step {
  event: GameEvent;
  before: State;
  previous: Step | undefined;
  throw?: Throw;
}

/** What the players have said in this game. */
interface Told {
  /** They have had to answer something, so the camera has not seen it all clearly. */
  anything: boolean;
  pile: boolean;
  /** How many turns were over when they last said who had rolled: -1 if they never have. */
  rollerIn: number;
}

/**
 * One way that the game may have gone, up to its latest throw. What has happened since is worked out afresh from each
 * new look at the table, as an `Account`.
 */
export interface Hypothesis {
  id: number;
  /** The hypothesis that it branched from at that throw. */
  parent: number | undefined;
  last: Step | undefined;
  state: State;
  /** The log-likelihood of all that was seen up to the throw. */
  likelihood: number;
  throw: Throw;
  /** The throw's faces are still being weighed, so its roll is not yet among the steps. */
  open: boolean;
  /** What the five dice showed after that throw, once it is not open. Empty if nobody knows. */
  five: Face[];
  /** Dice of the present roll that a player tapped. */
  picked: Draft;
  /** Dice of which the players said that they are no roll. With a die thrown again, they may yet be one. */
  denied: number[];
  cards: (CardMemory | undefined)[];
  /** Cards in view that are in no slot, and the codes of those that have nothing to do with the game. */
  strangers: RestingCard[];
  bystanders: string[];
  /** What was odd about markers and cards at the throw. It costs less if it only stays so. */
  oddities: string[];
  habits: Habits;
  told: Told;
  /** The count of everybody's safes is due if the players had to say that the game is over. */
  count?: 'due' | 'made';
}

/** A hypothesis carried on to the present, with a roll's faces, dice set aside, a turn's end or new cards. */
export interface Account extends Pick<
  Hypothesis,
  'last' | 'state' | 'likelihood' | 'five' | 'picked' | 'cards' | 'strangers'
> {
  of: Hypothesis;
  /** The throw's faces, with that of a die that was not found at the end. */
  rolled: Face[];
}

export const accountOf = (of: Hypothesis): Account => {
  const { last, state, likelihood, five, picked, cards, strangers } = of;
  return { of, last, state, likelihood, five, picked, cards, strangers, rolled: [] };
};

/** The account's hypothesis, with all that the account adds to it taken as settled. */
export function settled({ of, last, state, likelihood, five, picked, cards, strangers }: Account): Hypothesis {
  return { ...of, last, state, likelihood, five, picked, cards, strangers, open: false, parent: undefined };
}

export const numbered = (hypotheses: readonly Omit<Hypothesis, 'id'>[], firstId: number): Hypothesis[] =>
  hypotheses.map((one, index) => ({ ...one, id: firstId + index }));

/** What of a state the table can show. Two states that are alike in this have the same future on it. */
export const tableOf = ({ phase, display, aside, rolled }: State): string =>
  [
    phase,
    display.map((card) => (card ? card.code + card.covered.map(Number).join('') : '')),
    aside.toSorted(),
    rolled.toSorted(),
  ].join('|');

/** What of a state the table cannot show. */
export const standingOf = ({ player, loot, discarded }: State): string => [player, loot.map(sum), discarded].join('|');

export type Line = Pick<Account, 'last' | 'state'>;

/** With one more event, which had this chance, if the rules allow it. */
export function followedBy(account: Account, event: GameEvent, chance = 1, thrown?: Throw): Account | undefined {
  const next = apply(account.state, event);
  if (!next.ok) return undefined;
  return {
    ...account,
    last: { event, before: account.state, previous: account.last, throw: thrown },
    state: next.value,
    likelihood: account.likelihood + Math.log(chance),
    picked: event.type === 'roll' ? account.picked : [],
  };
}

/** These steps played from a point on, if the rules allow them. */
export function replayed(
  from: Pick<Step, 'previous' | 'before'>,
  steps: readonly Pick<Step, 'event' | 'throw'>[],
): Line | undefined {
  let [last, state] = [from.previous, from.before];
  for (const step of steps) {
    const next = apply(state, step.event);
    if (!next.ok) return undefined;
    [last, state] = [{ event: step.event, before: state, previous: last, throw: step.throw }, next.value];
  }
  return { last, state };
}

export const resyncTo = ({ display, pile, player }: State, aside: Face[]): GameEvent => ({
  type: 'resync',
  display,
  pile,
  player,
  aside,
  won: [],
});

/** The resync for a missed roll names the pile and the player even where it leaves them as they are. */
function carriedOver({ event, before }: Step, { pile, player }: State): GameEvent {
  if (event.type !== 'resync') return event;
  return {
    ...event,
    pile: event.pile === before.pile ? pile : event.pile,
    player: event.player === before.player ? player : event.player,
  };
}

/** The line with the later steps of another, if the rules allow them. */
export const carriedOn = (line: Line | undefined, steps: readonly Step[]): Line | undefined =>
  steps.reduce(
    (so, step) =>
      so && replayed({ previous: so.last, before: so.state }, [{ ...step, event: carriedOver(step, so.state) }]),
    line,
  );

/** The line with the latest step that is `wanted` changed, and all after it played again. */
export function rewritten(
  line: Line,
  wanted: (step: Step) => boolean,
  change: (step: Step) => GameEvent | undefined,
): Line | undefined {
  const later: Step[] = [];
  let step = line.last;
  for (; step && !wanted(step); step = step.previous) later.unshift(step);
  const event = step && change(step);
  const changed = step && event && replayed(step, [{ event }, ...later]);
  const sameTurn = changed?.state.turns.length === line.state.turns.length;
  return sameTurn && sameSlots(line.last, changed.last, later.length) ? changed : undefined;
}

const gapsBefore = (step: Step | undefined): string => String(step?.before.display.map(Boolean));

/** Whether the same slots were empty before each of the last steps. If not, the new cards would lie elsewhere. */
const sameSlots = (one: Step | undefined, other: Step | undefined, steps: number): boolean =>
  steps === 0 || (gapsBefore(one) === gapsBefore(other) && sameSlots(one?.previous, other?.previous, steps - 1));

export function stepsOf({ last }: Pick<Line, 'last'>): Step[] {
  const steps: Step[] = [];
  for (let step = last; step; step = step.previous) steps.push(step);
  return steps.reverse();
}

/** The state in which the latest throw was made. */
export function stateAtThrow({ last, state, open }: Line & Pick<Hypothesis, 'open'>): State {
  let roll = open ? undefined : last;
  while (roll && roll.event.type !== 'roll') roll = roll.previous;
  return roll?.before ?? state;
}

/** The game up to the latest throw, and the steps from that roll on. */
export function splitAtThrow(one: Line & Pick<Hypothesis, 'open'>): { before: Line; since: Step[] } {
  const steps = one.open ? [] : stepsOf(one);
  const roll = steps.findLast(({ event }) => event.type === 'roll');
  return roll
    ? { before: { last: roll.previous, state: roll.before }, since: steps.slice(steps.indexOf(roll)) }
    : { before: { last: one.last, state: one.state }, since: [] };
}

export const eventsOf = (line: Line): GameEvent[] => stepsOf(line).map(({ event }) => event);

/** The cards as they should lie on the table: a cracked one stays until another takes its slot. */
export function lyingCards({ last, state: { display } }: Line): Display {
  if (!display.includes(null)) return display;
  let ending = last;
  while (ending?.before.display.includes(null)) ending = ending.previous;
  if (!ending || ending.event.type === 'resync') return display;
  const leaving = cover(ending.before.display, ending.event.type === 'keep' ? ending.event.dice : []);
  return display.map((card, slot) => card ?? leaving[slot] ?? null);
}
