import { sum } from 'es-toolkit';
import { at } from '#core/lists.ts';
import type { RestingDie, Way } from '#core/reading/reading.ts';
import { sameSafe, type Card, type Safe } from '../../rules/card.ts';
import type { Face } from '../../rules/events.ts';
import { isForced, isSolo, type State } from '../../rules/state.ts';
import type { Weighed } from '../accounts.ts';
import { isInView, loggedDie } from '../dice/dice-log.ts';
import { askWidth } from '../fittest.ts';
import { sameThrow, standingOf, stateAtThrow, stepsOf, tableOf, type Account, type Evidence } from '../hypothesis.ts';
import { isRolledForCard } from './mismatch.ts';

/** The first of several choices is the likeliest. */
export type Question =
  /** Are these dice a roll, with these faces? */
  | { kind: 'roll'; dice: RestingDie[]; faces: Face[] }
  /** These dice were found, and the roll has one more. */
  | { kind: 'missing-die'; dice: RestingDie[]; faces: Face[] }
  /** Is this the card that was turned up? */
  | { kind: 'card'; slot: number; card: Card }
  /** Who got this safe? Undefined is nobody: it went under the pile. */
  | { kind: 'won-or-lost' | 'who-won'; safe: Safe; winners: (number | undefined)[] }
  /** Who made the latest roll? */
  | { kind: 'whose-turn'; players: number[] }
  /** In a solo game, how many turns were over before the latest roll. */
  | { kind: 'new-turn'; turns: number[] }
  /** How many cards a solo player's pile has. */
  | { kind: 'pile'; counts: number[] }
  /** Cards have gone after so many turns, and none have come. Is the game over? */
  | { kind: 'game-over'; turns: number }
  /** The game is over. Are these the values of the safes in front of each player? */
  | { kind: 'safes'; loot: number[][] };

export type RollQuestion = Extract<Question, { kind: 'roll' | 'missing-die' }>;

/** A roll is asked about if it is otherwise with this chance, if it lacks a die, if its forced end is none, or if a later one was made. */
const ASK_ROLL = { faces: 0.65, short: 0.1, ending: 0.2, later: 0.35 };
/** It is worth a moment's wait, in case a die is still on its way. */
const WAIT_FOR_ROLL = 0.04;

/** The chance of the accounts that are `such`. */
export function chanceOf(accounts: readonly Weighed[], such: (account: Account) => boolean): number {
  const weight = ({ score }: Weighed): number => Math.exp(score - at(accounts, 0).score);
  return sum(accounts.filter(({ account }) => such(account)).map(weight)) / sum(accounts.map(weight));
}

/** Who got each copy of a safe that has left the table. */
export const winnersOf = ({ turns }: State, safe: Safe): (number | undefined)[] =>
  turns.flatMap((turn) =>
    turn.cracked.filter((other) => sameSafe(other, safe)).map(() => (isForced(turn) ? undefined : turn.player)),
  );

/** The state in which the account's latest throw was made. */
export const beforeThrow = (account: Account): State =>
  stateAtThrow(account.of.open ? account.of : { ...account, open: false });

/** Who made the roll before the account's latest. */
const earlierRoller = (account: Account): number | undefined =>
  stepsOf(account)
    .filter(({ event }) => event.type === 'roll')
    .at(-2)?.before.player;

/** The accounts that the table can no longer tell from the likeliest, and that differ in score or turn. */
function rivalsIn(accounts: readonly Weighed[], way: Way): Account[] {
  const likeliest = at(accounts, 0).account;
  const { state } = likeliest;
  // A table with empty slots does not show whether the pile has cards to fill them.
  const shownBy = (one: State): string => tableOf(one.phase === 'over' ? { ...one, phase: 'reveal' } : one);
  const [table, standing] = [shownBy(state), standingOf(state)];
  // The result ends the watching, so nothing that is seen later can tell.
  const isFinal = (other: State): boolean =>
    state.phase === 'over' && (other.phase === 'over' || other.turns.length >= state.turns.length);
  // They may differ in a marker that cannot be made out. If a whole throw has not told them apart, no other will.
  const hasLasted = (other: Account): boolean =>
    sameThrow(other.of.throw, likeliest.of.throw) &&
    beforeThrow(other).player !== beforeThrow(likeliest).player &&
    earlierRoller(other) !== earlierRoller(likeliest);
  const isRival = (other: Account): boolean =>
    standingOf(other.state) !== standing &&
    (isFinal(other.state) || shownBy(other.state) === table || hasLasted(other));
  const isNear = ({ account, score }: Weighed): boolean =>
    at(accounts, 0).score - score < askWidth(way)(state, account.state);
  return accounts.flatMap((other) => (isNear(other) && isRival(other.account) ? other.account : []));
}

function aboutWinner(states: readonly State[]): Question | undefined {
  for (const safe of states.flatMap(({ turns }) => turns.flatMap(({ cracked }) => cracked).reverse())) {
    const winners = [...new Set(states.map((one) => winnersOf(one, safe).at(-1)))];
    if (winners.length > 1 && String(winnersOf(at(states, 0), safe)) !== String(winnersOf(at(states, 1), safe)))
      return { kind: winners.length === 2 && winners.includes(undefined) ? 'won-or-lost' : 'who-won', safe, winners };
  }
  return undefined;
}

/** A doubt that came with the latest throw waits for one more, where the camera sees from which side they come. */
const nextHandMayTell = (account: Account, rival: Account): boolean =>
  account.of.throw.bearing !== undefined && earlierRoller(account) === earlierRoller(rival);

/** It asks who rolled, not whose turn it is, since the turn may have ended unseen by the time of the answer. */
export function aboutStanding(accounts: readonly Weighed[], way: Way): Question | undefined {
  const [{ account }, rivals] = [at(accounts, 0), rivalsIn(accounts, way)];
  if (rivals.length === 0) return undefined;
  const alike = ({ of }: Account): boolean => account.state.phase !== 'over' && sameThrow(of.throw, account.of.throw);
  const before = [account, ...rivals].filter(alike).map(beforeThrow);
  const [mine, theirs] = alike(at(rivals, 0)) ? before : [];
  if (mine && mine.player !== theirs?.player) {
    if (nextHandMayTell(account, at(rivals, 0))) return undefined;
    return { kind: 'whose-turn', players: [...new Set([...before.map(({ player }) => player), ...mine.seating])] };
  }
  const turns =
    mine && theirs && isSolo(mine) && mine.phase !== theirs.phase
      ? [...new Set([mine.turns.length, theirs.turns.length])]
      : [];
  return (
    aboutWinner([account, ...rivals].map(({ state }) => state)) ??
    (turns.length > 1 ? { kind: 'new-turn', turns } : undefined)
  );
}

export function aboutCard({ state, cards }: Account): Question | undefined {
  const slot = cards.findIndex((memory, index) => memory?.doubtful && state.display[index]);
  const card = state.display[slot];
  return card ? { kind: 'card', slot, card } : undefined;
}

const endsByForce = ({ last, state }: Account): boolean => last?.event.type === 'roll' && state.phase !== 'keep';

const rollOf = ({ of, rolled }: Account): string => [of.throw.at, of.open, rolled.toSorted()].join('|');

export interface RollDoubt {
  question: RollQuestion | undefined;
  /** Entering the roll would be a guess at a die, or sound a forced end that may be none. */
  withheld: boolean;
  forced: boolean;
}

function asked({ of, rolled }: Account, { log }: Evidence, missing: boolean): RollQuestion {
  const dice = of.throw.dice.flatMap((id) => loggedDie(log, id) ?? []);
  return missing ? { kind: 'missing-die', dice, faces: rolled.slice(0, -1) } : { kind: 'roll', dice, faces: rolled };
}

/** What is in doubt about the latest roll, or about dice that the likeliest account takes for none. */
export function doubtAboutRoll(accounts: readonly Weighed[], evidence: Evidence): RollDoubt | undefined {
  const { account, draft } = at(accounts, 0);
  const lies = ({ of }: Account): boolean => of.open && of.throw.dice.every((id) => isInView({ id }, evidence.table));
  const isLater = (other: Account): boolean => other.of.throw.at > account.of.throw.at && lies(other);
  const later = accounts.find((other) => isLater(other.account))?.account;
  const enough = later?.of.throw.short && evidence.way !== 'stand' ? ASK_ROLL.short : ASK_ROLL.later;
  // That these dice are a roll would say nothing of the card that is missing.
  if (later && chanceOf(accounts, isLater) >= enough && !isRolledForCard(account, evidence))
    return { question: asked(later, evidence, later.of.throw.short), withheld: false, forced: false };
  if (!account.of.open || account.last?.event.type !== 'roll') return undefined;

  const [roll, forced] = [rollOf(account), endsByForce(account)];
  const otherwise = chanceOf(accounts, (other) => rollOf(other) !== roll);
  if (account.of.throw.short && otherwise > ASK_ROLL.short)
    return { question: asked(account, evidence, true), withheld: true, forced };
  // No face of a missing die may lead, though all six together do.
  const lacksDie = ({ of }: Account): boolean => of.open && of.throw.short && sameThrow(of.throw, account.of.throw);
  const short = accounts.find((other) => lacksDie(other.account))?.account;
  if (short && !account.of.throw.short && chanceOf(accounts, lacksDie) >= ASK_ROLL.faces)
    return { question: asked(short, evidence, true), withheld: true, forced };
  // A solo game's last roll ends the watching, before any die that is set aside could show it to be misread.
  if (forced && account.state.phase === 'over' && evidence.way !== 'stand')
    return { question: asked(account, evidence, false), withheld: true, forced };
  if (draft.length > 0 || !lies(account) || otherwise < WAIT_FOR_ROLL) return undefined;
  const turning =
    forced && chanceOf(accounts, (other) => rollOf(other) !== roll && !endsByForce(other)) >= ASK_ROLL.ending;
  const ask = turning || otherwise >= ASK_ROLL.faces;
  return { question: ask ? asked(account, evidence, false) : undefined, withheld: turning, forced };
}
