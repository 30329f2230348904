import { range, sumBy, uniq } from 'es-toolkit';
import { at } from '#core/lists.ts';
import type { Way } from '#core/reading/reading.ts';
import { isCracked } from '../../rules/card.ts';
import { sameLoot } from '../../rules/count.ts';
import { SLOTS } from '../../rules/events.ts';
import { cardsOnScreen, DICE, isSolo, type State } from '../../rules/state.ts';
import type { Weighed } from '../accounts.ts';
import { isGone } from '../cards/card-memory.ts';
import { CHANCE } from '../chances.ts';
import { handChance, STRANGE_HAND } from '../habits.ts';
import { stepsOf, type Account, type Step } from '../hypothesis.ts';
import { isNearEnd } from '../long-shots.ts';
import { overturns } from '../pile.ts';
import { chanceOf, type Question } from './questions.ts';

// Whatever the camera has got wrong, the safes still lie in front of their winners, and the rest in the pile.

/** It is asked if all the game's slight doubts together make another answer this likely. A solo game has many more. */
const ASK = { safes: 0.002, soloPile: 0.007 };
const LAST_TURNS = 2;

/** The true count is among the answers, whatever the accounts say. */
const aboutPile = ({ pile }: State): Question => ({
  kind: 'pile',
  counts: uniq([pile, ...range(Math.max(pile, SLOTS) + 1)]),
});

/** A slot stays empty, and the game would be over if a few more cards had been won, or the box were short. */
export function waitsForLastCard({ state, cards, strangers }: Account): boolean {
  const gone = cards.filter(isGone).length;
  return state.phase !== 'over' && strangers.length < gone && state.pile < gone + SLOTS;
}

/** The chance of the accounts that are as far as the likeliest, and would answer otherwise. */
function doubtAbout(accounts: readonly Weighed[], differs: (state: State) => boolean): number {
  const { phase } = at(accounts, 0).account.state;
  return chanceOf(accounts, ({ state }) => state.phase === phase && differs(state));
}

/** Where another card would be turned up, the camera sees it come. These other endings would show nothing. */
function doubtAboutEndings(account: Account): number {
  const unseen = overturns(account).filter(({ state }) => state.phase === 'over' && state.pile !== account.state.pile);
  return CHANCE.otherEnding * unseen.length;
}

/** Later throws show what a missed roll has really left on the table, but the last turns have few. */
function doubtAboutMissedRolls(account: Account): number {
  const missed = stepsOf(account).filter(({ event }) => event.type === 'resync');
  const isLate = ({ before }: Step): boolean => before.turns.length >= account.state.turns.length - LAST_TURNS;
  return sumBy(missed, (step) => (isLate(step) ? CHANCE.lateGapMisleads : CHANCE.gapMisleads));
}

/** A slip in the first round has every hand learned under the wrong name. Only the very first then fits badly. */
function areHandsKnown(account: Account): boolean {
  const { state, of } = account;
  const first = stepsOf(account).find((step) => step.throw?.bearing !== undefined);
  return !!first && handChance(of.habits, state.seating, first.before.player, first.throw?.bearing) >= STRANGE_HAND;
}

/** One misread chip makes a stop of a fresh five, or the reverse, unless a card goes with it. */
const maySlip = ({ event, before }: Step): boolean =>
  event.type === 'stop' ? !before.display.some(isCracked) : event.type === 'roll' && before.aside.length === DICE;

/** Only a stand sees who rolls, and how each turn ends. */
function mayHaveGoneUnseen(account: Account, way: Way): boolean {
  const solo = isSolo(account.state);
  if (way === 'stand') return !solo && !areHandsKnown(account);
  return solo || account.of.told.anything || stepsOf(account).some(maySlip);
}

function areSafesInDoubt(accounts: readonly Weighed[], way: Way): boolean {
  const { account } = at(accounts, 0);
  const { state, of } = account;
  if (state.phase !== 'over') return false;
  if (of.count === 'due' || mayHaveGoneUnseen(account, way)) return true;
  const known = doubtAbout(accounts, ({ loot }) => !sameLoot(loot, state.loot));
  return known + doubtAboutEndings(account) + doubtAboutMissedRolls(account) >= ASK.safes;
}

/** A solo player's last turn leaves no trace on the table, so the pile is counted before it. */
function isPileInDoubt(accounts: readonly Weighed[], way: Way): boolean {
  const { state, of } = at(accounts, 0).account;
  const due = isSolo(state) && isNearEnd(state) && ['keep', 'over'].includes(state.phase) && !of.told.pile;
  return due && (way !== 'stand' || doubtAbout(accounts, ({ pile }) => pile !== state.pile) >= ASK.soloPile);
}

/** What is asked before the result. */
export function lastCheck(accounts: readonly Weighed[], way: Way): Question | undefined {
  const { state } = at(accounts, 0).account;
  if (cardsOnScreen(state)) return undefined;
  if (isPileInDoubt(accounts, way)) return aboutPile(state);
  return areSafesInDoubt(accounts, way) ? { kind: 'safes', loot: state.loot } : undefined;
}
