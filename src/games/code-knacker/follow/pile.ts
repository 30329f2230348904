import { copiesOf, cover, type Safe } from '../rules/card.ts';
import type { GameEvent } from '../rules/events.ts';
import { emptySlots, isForced, isWin, type State, type Turn } from '../rules/state.ts';
import { CHANCE } from './chances.ts';
import { carriedOn, replayed, resyncTo, stepsOf, type Account, type Step } from './hypothesis.ts';

// A won card and a lost one leave the table alike. But the lost one goes under the pile, so it is counted there, and comes back.

/** The cards that were lost in a turn, and have not been turned up since. */
function stillUnder({ turns, display }: State, turn: Turn): Safe[] {
  if (!isForced(turn) || turn.cracked.length === 0) return [];
  const later = turns.slice(turns.indexOf(turn) + 1).flatMap(({ cracked }) => cracked);
  const since = [...later, ...display.filter((card) => !!card)];
  return turn.cracked.filter((safe) => copiesOf(since, safe) === 0);
}

/** How many cards of the pile have never been on the table, beyond those that its empty slots need. They lie on top. */
export const spareCards = (state: State): number =>
  state.pile - state.turns.flatMap((turn) => stillUnder(state, turn)).length - emptySlots(state);

/** What would have ended the turn the other way. A roll that nobody saw is not made up. */
function otherEnding({ event, before }: Step): GameEvent[] {
  if (event.type === 'stop') return [{ type: 'forced-end' }];
  if (event.type !== 'keep') return [{ type: 'stop' }];
  const aside = [...before.aside, ...event.dice.map(({ face }) => face)].slice(0, -1);
  return [resyncTo({ ...before, display: cover(before.display, event.dice) }, aside), { type: 'forced-end' }];
}

/** The account with the cards of a past turn lost instead of won, or won instead of lost, if the rules allow the rest. */
function overturned(account: Account, turn: number): Account | undefined {
  const steps = stepsOf(account);
  const index = steps.findLastIndex(({ before }) => before.turns.length === turn);
  const ending = steps[index];
  if (!ending) return undefined;
  const events = otherEnding(ending).map((event) => ({ event }));
  const line = carriedOn(replayed(ending, events), steps.slice(index + 1));
  return line && { ...account, ...line, likelihood: account.likelihood + Math.log(CHANCE.otherEnding) };
}

/** The account with each turn overturned of which the pile has yet to tell. Cards come back in the order of their loss. */
export function overturns(account: Account): Account[] {
  const { state } = account;
  const told = state.turns.findLastIndex(
    (turn) => isForced(turn) && stillUnder(state, turn).length < turn.cracked.length,
  );
  return state.turns.flatMap(
    (turn, index) =>
      (turn.cracked.length > 0 && (index > told || stillUnder(state, turn).length === turn.cracked.length)
        ? overturned(account, index)
        : undefined) ?? [],
  );
}

/** If a card that was taken for won is turned up when the fresh ones have run out, the account in which it was lost. */
export function withCardBack(account: Account): Account | undefined {
  const { state, strangers } = account;
  if (strangers.length === 0 || emptySlots(state) === 0 || spareCards(state) >= 0) return undefined;
  const isBack = ({ code }: Safe): boolean => strangers.some((seen) => seen.code === code);
  const turn = state.turns.findLastIndex((one) => isWin(one) && one.cracked.some(isBack));
  return turn < 0 ? undefined : overturned(account, turn);
}
