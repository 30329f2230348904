import { takeWhile, uniqBy } from 'es-toolkit';
import { at } from '#core/lists.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isWin, nextPlayer } from '../../rules/state.ts';
import type { Weighed } from '../accounts.ts';
import { CHANCE } from '../chances.ts';
import {
  accountOf,
  carriedOn,
  replayed,
  resyncTo,
  settled,
  stepsOf,
  type Account,
  type Hypothesis,
  type Line,
  type Step,
} from '../hypothesis.ts';
import { overturns } from '../pile.ts';
import { rollerIn } from './questions.ts';

// An answer that no account expected shows that something went wrong, but not when. So each time that it may have becomes a
// hypothesis, and the usual questions about who won a safe tell them apart.

/** With one more event before these, its last steps. */
function withBefore(line: Line, later: readonly Step[], event: GameEvent): Line | undefined {
  return carriedOn(replayed(later[0] ?? { previous: line.last, before: line.state }, [{ event }]), later);
}

/** The order slipped just before the latest roll, or before a win since the players last said who rolled. */
function slips(one: Hypothesis, player: number): Hypothesis[] {
  const { state, vouched, open } = one;
  const { seating, turns } = state;
  const places = seating.length + seating.indexOf(player) - seating.indexOf(rollerIn(accountOf(one)));
  const steps = stepsOf(one);
  const latest = open ? steps.length : steps.findLastIndex(({ event }) => event.type === 'roll');
  const wins = turns.flatMap((turn, index) =>
    isWin(turn) && index > Math.max(vouched.player, state.orderSetIn ?? -1)
      ? steps.findIndex(({ before }) => before.turns.length === index && before.phase === 'roll')
      : [],
  );
  return [latest, ...wins.reverse()].flatMap((from) => {
    const event: GameEvent = { type: 'hand-over', player: nextPlayer(steps[from]?.before ?? state, places) };
    const line = from < 0 ? undefined : withBefore(one, steps.slice(from), event);
    return line ? { ...one, ...line, likelihood: one.likelihood + Math.log(CHANCE.slip), parent: undefined } : [];
  });
}

/** The hypotheses in which this player made the latest roll. They are given with the likeliest first. */
export function rolledBy(hypotheses: readonly Hypothesis[], player: number): Hypothesis[] {
  const rollerOf = (one: Hypothesis): number => rollerIn(accountOf(one));
  const agrees = (one: Hypothesis): boolean => rollerOf(one) === player;
  const refuted = takeWhile(uniqBy(hypotheses, rollerOf), (one) => !agrees(one));
  return [...hypotheses, ...refuted.flatMap((one) => slips(one, player))]
    .filter(agrees)
    .map((one) => ({ ...one, vouched: { ...one.vouched, player: one.state.turns.length } }));
}

/** With the same wins, and a pile of `count`. */
function recounted(account: Account, count: number): Account {
  const later = account.state.phase === 'keep' ? stepsOf(account).slice(-1) : [];
  const state = later[0]?.before ?? account.state;
  const line = withBefore(account, later, resyncTo({ ...state, pile: count }, state.aside));
  return { ...account, ...line, likelihood: account.likelihood + Math.log(CHANCE.miscounted) };
}

/** The hypotheses in which the pile has so many cards. */
export function counted(accounts: readonly Weighed[], count: number): Hypothesis[] {
  const { account } = at(accounts, 0);
  const agrees = ({ state }: Account): boolean => state.pile === count;
  const known = accounts.map((one) => one.account).filter(agrees);
  const mended = agrees(account) ? [] : [...overturns(account).filter(agrees), recounted(account, count)];
  return [...known, ...mended]
    .map(settled)
    .map((one) => ({ ...one, vouched: { ...one.vouched, pile: one.state.turns.length } }));
}
