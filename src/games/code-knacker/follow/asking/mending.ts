import { range, takeWhile, uniqBy } from 'es-toolkit';
import { at } from '#core/lists.ts';
import { sameLoot } from '../../rules/count.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isWin, nextPlayer } from '../../rules/state.ts';
import type { Weighed } from '../accounts.ts';
import { isGone } from '../cards/card-memory.ts';
import { CHANCE } from '../chances.ts';
import {
  carriedOn,
  followedBy,
  replayed,
  resyncTo,
  settled,
  stateAtThrow,
  stepsOf,
  type Account,
  type Hypothesis,
  type Line,
  type Step,
} from '../hypothesis.ts';
import { overturns } from '../pile.ts';

// An answer that no account expected shows that something went wrong, but not when. So each time that it may have becomes a
// hypothesis, and the usual questions about who won a safe tell them apart. After the last count, none is needed.

/** With one more event before these, its last steps. */
function withBefore(line: Line, later: readonly Step[], event: GameEvent): Line | undefined {
  return carriedOn(replayed(later[0] ?? { previous: line.last, before: line.state }, [{ event }]), later);
}

/** The order slipped by so many `places`: at the step `from`, or before a win since the players last said who rolled. */
function slips(one: Hypothesis, places: number, from: number[] = []): Hypothesis[] {
  const { state, told } = one;
  const steps = stepsOf(one);
  const wins = state.turns.flatMap((turn, index) =>
    isWin(turn) && index > Math.max(told.rollerIn, state.orderSetIn ?? -1)
      ? steps.findIndex(({ before }) => before.turns.length === index && before.phase === 'roll')
      : [],
  );
  return [...from, ...wins.reverse()].flatMap((step) => {
    const event: GameEvent = { type: 'hand-over', player: nextPlayer(steps[step]?.before ?? state, places) };
    const line = step < 0 ? undefined : withBefore(one, steps.slice(step), event);
    return line ? { ...one, ...line, likelihood: one.likelihood + Math.log(CHANCE.slip), parent: undefined } : [];
  });
}

/** The hypotheses in which this player made the latest roll. They are given with the likeliest first. */
export function rolledBy(hypotheses: readonly Hypothesis[], player: number): Hypothesis[] {
  const rollerOf = (one: Hypothesis): number => stateAtThrow(one).player;
  const agrees = (one: Hypothesis): boolean => rollerOf(one) === player;
  const slipped = takeWhile(uniqBy(hypotheses, rollerOf), (one) => !agrees(one)).flatMap((one) => {
    const [{ seating }, steps] = [one.state, stepsOf(one)];
    const latest = one.open ? steps.length : steps.findLastIndex(({ event }) => event.type === 'roll');
    return slips(one, seating.length + seating.indexOf(player) - seating.indexOf(rollerOf(one)), [latest]);
  });
  return [...hypotheses, ...slipped]
    .filter(agrees)
    .map((one) => ({ ...one, told: { ...one.told, rollerIn: one.state.turns.length } }));
}

/** With the same wins, and a pile of `count`. */
function recounted(account: Account, count: number): Account {
  const later = account.state.phase === 'keep' ? stepsOf(account).slice(-1) : [];
  const state = later[0]?.before ?? account.state;
  const line = withBefore(account, later, resyncTo({ ...state, pile: count }, state.aside));
  return { ...account, ...line, likelihood: account.likelihood + Math.log(CHANCE.miscounted) };
}

/** The hypotheses in which the pile has so many cards. */
export function withPile(accounts: readonly Weighed[], count: number): Hypothesis[] {
  const { account } = at(accounts, 0);
  const agrees = ({ state }: Account): boolean => state.pile === count;
  const known = accounts.map((one) => one.account).filter(agrees);
  const mended = agrees(account) ? [] : [...overturns(account).filter(agrees), recounted(account, count)];
  return [...known, ...mended].map(settled).map((one) => ({ ...one, told: { ...one.told, pile: true } }));
}

/** The hypotheses in which the game is over. One has simply run out of cards. */
export function ended(accounts: readonly Weighed[]): Hypothesis[] {
  const { account } = at(accounts, 0);
  const display = account.state.display.map((card, slot) => (isGone(account.cards[slot]) ? null : card));
  const short = followedBy(account, resyncTo({ ...account.state, display, pile: 0 }, []), CHANCE.miscounted);
  return [...accounts.map((one) => one.account), ...overturns(account), short].flatMap((one) =>
    one?.state.phase === 'over' ? { ...settled(one), count: 'due' } : [],
  );
}

/** The game in which the players have these safes. If no single mistake explains them, the count goes into the record. */
export function withSafes(accounts: readonly Weighed[], loot: number[][]): Hypothesis[] {
  const { account } = at(accounts, 0);
  const agrees = ({ state }: Line): boolean => sameLoot(state.loot, loot);
  const explained = (): Hypothesis[] => [
    ...overturns(account).map(settled),
    ...range(1, account.state.seating.length).flatMap((places) => slips(settled(account), places)),
  ];
  const overruled = followedBy(account, { type: 'count', loot });
  const found =
    accounts.map((one) => settled(one.account)).find(agrees) ??
    explained().find(agrees) ??
    (overruled && settled(overruled));
  return found ? [{ ...found, count: found.state.phase === 'over' ? 'made' : undefined }] : [];
}
