import { range, uniq } from 'es-toolkit';
import { at } from '#core/lists.ts';
import type { Way } from '#core/reading/reading.ts';
import { isCracked } from '../../rules/card.ts';
import { SLOTS } from '../../rules/events.ts';
import { cardsOnScreen, DICE, emptySlots, isSolo, type State } from '../../rules/state.ts';
import type { Weighed } from '../accounts.ts';
import { isLeaving } from '../cards/card-memory.ts';
import { CHANCE } from '../chances.ts';
import { stepsOf, type Account } from '../hypothesis.ts';
import { isNearEnd } from '../long-shots.ts';
import { overturns, spareCards } from '../pile.ts';
import { chanceOf, rollerIn, type Question } from './questions.ts';

// A slip in the order of turns lasts, and a card that was lost after all is still in the pile. So both can be found late.

/** It is asked if all the game's slight doubts together make another answer this likely. A solo game has many more. */
const ASK = { player: 0.003, pile: 0.0005, soloPile: 0.007 };

/** The true count is among the answers, whatever the accounts say. */
export const aboutPile = ({ pile }: State): Question => ({
  kind: 'pile',
  counts: uniq([pile, ...range(Math.max(pile, SLOTS) + 1)]),
});

/** A slot stays empty, and the game would be over if the cards under the pile had been won, or the box were one short. */
export function waitsForLastCard({ state, cards, strangers, of }: Account): boolean {
  const cleared = cards.every((memory, slot) => state.display[slot] ?? (isLeaving(memory) && !memory?.seen));
  return (
    state.phase === 'reveal' &&
    cleared &&
    strangers.length < emptySlots(state) &&
    state.pile < emptySlots(state) + SLOTS &&
    spareCards(state) <= 0 &&
    of.vouched.pile < state.turns.length
  );
}

/** The chance of the accounts that are as far as the likeliest, and would answer otherwise. */
function doubtAbout(accounts: readonly Weighed[], answerOf: (account: Account) => number): number {
  const { account } = at(accounts, 0);
  return chanceOf(
    accounts,
    (other) => other.state.phase === account.state.phase && answerOf(other) !== answerOf(account),
  );
}

/** One misread chip makes a stop of a fresh five, or the reverse, unless a card goes with it. */
function mayHaveSlipped(account: Account): boolean {
  const since = Math.max(account.of.vouched.player, account.state.orderSetIn ?? 0);
  return stepsOf(account).some(
    ({ event, before }) =>
      before.turns.length >= since &&
      (event.type === 'stop' ? !before.display.some(isCracked) : event.type === 'roll' && before.aside.length === DICE),
  );
}

function isRollerInDoubt(accounts: readonly Weighed[], way: Way): boolean {
  const { account } = at(accounts, 0);
  const { state, of } = account;
  // Where the camera sees the hands, they have told.
  if (state.phase !== 'over' || isSolo(state) || of.throw.bearing !== undefined) return false;
  return doubtAbout(accounts, rollerIn) >= ASK.player || (way !== 'stand' && mayHaveSlipped(account));
}

function isPileInDoubt(accounts: readonly Weighed[], way: Way): boolean {
  const { account } = at(accounts, 0);
  const { state, of } = account;
  if (cardsOnScreen(state)) return false;
  const doubt = (): number => doubtAbout(accounts, (one) => one.state.pile);
  // A solo player's last turn leaves no trace on the table, so the pile is counted before it.
  if (isSolo(state)) {
    const due = isNearEnd(state) && ['keep', 'over'].includes(state.phase) && of.vouched.pile < 0;
    return due && (way !== 'stand' || doubt() >= ASK.soloPile);
  }
  if (state.phase !== 'over' || of.vouched.pile >= state.turns.length) return false;
  // Where another card would be turned up, the camera sees it come.
  const unseen = overturns(account).filter((other) => other.state.phase === 'over' && other.state.pile !== state.pile);
  return doubt() + CHANCE.otherEnding * unseen.length >= ASK.pile;
}

/** What is asked before the result. */
export function lastCheck(accounts: readonly Weighed[], way: Way): Question | undefined {
  const { account } = at(accounts, 0);
  if (isRollerInDoubt(accounts, way))
    return { kind: 'whose-turn', players: uniq([rollerIn(account), ...account.state.seating]) };
  return isPileInDoubt(accounts, way) ? aboutPile(account.state) : undefined;
}
