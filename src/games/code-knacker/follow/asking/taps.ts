import { isEqual } from 'es-toolkit';
import { at } from '#core/lists.ts';
import type { Draft } from '../../moves/draft.ts';
import { rollsIn, type Move, type Play, type Position } from '../../moves/moves.ts';
import { sameSafe } from '../../rules/card.ts';
import type { Face, GameEvent } from '../../rules/events.ts';
import { start, stayingAside, type State } from '../../rules/state.ts';
import { NOTHING_TRIED, type Beam } from '../beam.ts';
import { isInView } from '../dice/dice-log.ts';
import { readings } from '../dice/faces.ts';
import { NO_HABITS } from '../habits.ts';
import {
  accountOf,
  eventsOf,
  lyingCards,
  numbered,
  replayed,
  sameThrow,
  stepsOf,
  type Account,
  type Evidence,
  type Hypothesis,
  type Step,
  type Throw,
} from '../hypothesis.ts';

// Taps are always right. What the camera has seen is carried over to the game as the players have made it.

const texts = new WeakMap<GameEvent, string>();

function textOf(event: GameEvent): string {
  const text = texts.get(event) ?? JSON.stringify(event);
  texts.set(event, text);
  return text;
}

/** How many events two lists have in common from their start. */
export function agreement(one: readonly GameEvent[], other: readonly GameEvent[]): number {
  const differs = one.findIndex((event, index) => {
    const twin = other[index];
    return event !== twin && (!twin || textOf(event) !== textOf(twin));
  });
  return differs < 0 ? one.length : differs;
}

export const samePlay = (one: Play, other: Play): boolean =>
  one.events.length === other.events.length &&
  (one.events === other.events || agreement(one.events, other.events) === one.events.length) &&
  (one.draft === other.draft || JSON.stringify(one.draft) === JSON.stringify(other.draft));

export const takesBack = (before: Play, now: Play): boolean =>
  agreement(before.events, now.events) === now.events.length &&
  (now.events.length < before.events.length || now.draft.length < before.draft.length);

const isRoll = ({ event }: Pick<Step, 'event'>): boolean => event.type === 'roll';

const NO_THROW: Throw = { dice: [], short: false, at: -Infinity, logged: 0 };

function blank(seats: number): Hypothesis {
  return {
    id: 0,
    parent: undefined,
    last: undefined,
    state: start(seats),
    likelihood: 0,
    throw: NO_THROW,
    open: false,
    five: [],
    picked: [],
    denied: [],
    cards: [],
    strangers: [],
    bystanders: [],
    oddities: [],
    habits: NO_HABITS,
    told: { anything: false, pile: false, rollerIn: -1 },
  };
}

function fiveAfter(steps: readonly Step[]): Face[] {
  const roll = steps.findLast(isRoll);
  return roll?.event.type === 'roll' ? [...stayingAside(roll.before), ...roll.event.faces] : [];
}

/** A draft that the tap has left alone is still the markers' to change. */
const tapped = (draft: Draft, { picked }: Hypothesis, before: Play): Draft =>
  JSON.stringify(draft) === JSON.stringify(before.draft) && draft.length > 0 ? picked : draft;

/** The account's hypothesis with these events in place of its own, if the rules allow them. */
function retold(
  account: Account,
  events: readonly GameEvent[],
  [before, now]: [Play, Position],
  evidence: Evidence,
): Hypothesis | undefined {
  const { of } = account;
  const { log, table } = evidence;
  const seen = stepsOf(account).filter(isRoll);
  const typed: Throw = { ...NO_THROW, at: table.now, logged: log.count };
  let count = 0;
  const line = replayed(
    { previous: undefined, before: start(now.state.loot.length) },
    events.map((event) => ({
      event,
      throw: event.type === 'roll' ? (seen[count++] ?? { throw: typed }).throw : undefined,
    })),
  );
  if (!line) return undefined;
  const [was, is] = [lyingCards(account), lyingCards(line)];
  const cards = account.cards.map((memory, slot) => {
    const [old, card] = [was[slot], is[slot]];
    return old && card && sameSafe(old, card) ? memory : undefined;
  });
  const told = {
    ...of,
    ...line,
    likelihood: account.likelihood,
    cards,
    picked: tapped(now.draft, of, before),
    parent: undefined,
    open: false,
    count: undefined,
  };
  const { last } = line;
  const steps = stepsOf(line);
  const thrown = steps.findLast(isRoll)?.throw ?? NO_THROW;
  const five = fiveAfter(steps);
  if (count > seen.length) return { ...told, throw: typed, five, denied: [] };
  if (count < seen.length) {
    // The dice of a roll that is taken back stay where they are, and are not entered again.
    const denied = log.dice.filter((die) => die.order > thrown.logged && isInView(die, table)).map(({ id }) => id);
    return { ...told, throw: { ...thrown, logged: log.count }, five: denied.length > 0 ? account.five : five, denied };
  }
  // A roll that the tap has left alone may still turn out to be misread.
  const untouched = of.open && !!last && last.throw === of.throw && textOf(last.event) === textOf(at(seen, -1).event);
  return untouched ? { ...told, last: last.previous, state: last.before, open: true } : { ...told, five };
}

/** The beam to begin with when the camera first looks. */
export function firstBeam(position: Position, evidence: Evidence): Beam {
  const first = retold(
    accountOf(blank(position.state.loot.length)),
    position.events,
    [{ events: [], draft: [] }, position],
    evidence,
  ) as Hypothesis;
  // Anything may have happened to a game that is under way.
  const at = rollsIn(position.events).length > 0 ? -Infinity : evidence.table.now;
  return {
    hypotheses: [{ ...first, throw: { ...NO_THROW, at } }],
    accounts: [],
    longShots: [],
    nextId: 1,
    tried: NOTHING_TRIED,
  };
}

/** A win is named by its turn, which another account may count otherwise. */
function renumbered(event: GameEvent, own: State, other: State): GameEvent {
  if (event.type !== 'reassign' && event.type !== 'revalue') return event;
  const won = own.turns[event.turn]?.cracked;
  return { ...event, turn: other.turns.findLastIndex(({ cracked }) => isEqual(cracked, won)) };
}

const isLate = ({ type }: GameEvent): boolean => type === 'late';

/** The other account's events with the change at their end that took `before` to `now`. A newcomer is noted at the very start. */
function changedAlike(
  other: Account,
  entered: Account,
  before: GameEvent[],
  now: GameEvent[],
): GameEvent[] | undefined {
  const [own = [], was = [], is = []] = [eventsOf(other), before, now].map((events) =>
    events.filter((event) => !isLate(event)),
  );
  const kept = agreement(was, is);
  const cut = own.length - (was.length - kept);
  const alike = cut >= 0 && own.slice(cut).every(({ type }, index) => type === was[kept + index]?.type);
  const added = is.slice(kept).map((event) => renumbered(event, entered.state, other.state));
  return alike ? [...now.filter(isLate), ...own.slice(0, cut), ...added] : undefined;
}

const PLAYING: readonly GameEvent['type'][] = ['reveal', 'roll', 'keep', 'stop', 'forced-end'];

/** The beam once the players have changed the game themselves. */
export function afterTap(beam: Beam, before: Play, now: Position, evidence: Evidence): Beam {
  const accounts = beam.accounts.map(({ account }) => account);
  const entered =
    accounts.find((account) => agreement(before.events, eventsOf(account)) === before.events.length) ?? at(accounts, 0);

  // The camera may be ahead of the tap, with a roll that it has not entered yet.
  const rolls = rollsIn(now.events).length;
  const waiting = rolls === rollsIn(before.events).length && stepsOf(entered).filter(isRoll).length > rolls;
  const ahead = beam.hypotheses.filter(
    (one) => waiting && one.open && agreement(now.events, eventsOf(one)) === now.events.length,
  );
  const behind = waiting ? beam.hypotheses.find(({ id }) => id === entered.of.parent) : undefined;
  const main = retold(
    (behind && readings(behind, evidence)[0]) ?? entered,
    now.events,
    [before, now],
    evidence,
  ) as Hypothesis;

  // Other accounts of the same throw get the same change, so that what was in doubt stays in doubt.
  const rivals = accounts
    .filter(
      (account) =>
        account !== entered &&
        !waiting &&
        account.state.phase === entered.state.phase &&
        sameThrow(account.of.throw, entered.of.throw),
    )
    .flatMap((account) => {
      const events = changedAlike(account, entered, before.events, now.events);
      const rival = events && retold(account, events, [before, now], evidence);
      return rival && (rival.state.player === main.state.player) === (account.state.player === entered.state.player)
        ? rival
        : [];
    });
  const hypotheses = numbered([main, ...rivals], beam.nextId);
  // A long shot knows nothing of a correction, and would undo it.
  const played = now.events.slice(agreement(before.events, now.events)).every(({ type }) => PLAYING.includes(type));
  return {
    hypotheses: [...hypotheses, ...ahead],
    accounts: [],
    longShots: played ? beam.longShots : [],
    nextId: beam.nextId + hypotheses.length,
    tried: NOTHING_TRIED,
  };
}

/** The move that takes the latest roll back, with all that was only inferred from it. */
export function withoutRoll({ accounts, hypotheses }: Beam, { events }: Play): Move {
  const { of } = at(accounts, 0).account;
  const parent = hypotheses.find(({ id }) => id === of.parent);
  const roll = events.findLastIndex(({ type }) => type === 'roll');
  const from = parent ? stepsOf(parent).length + Number(parent.open) : roll;
  return { kind: 'no-roll', from: Math.min(from, roll), draft: parent?.picked ?? [] };
}
