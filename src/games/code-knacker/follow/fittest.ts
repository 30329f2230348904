import { differenceBy, uniqBy } from 'es-toolkit';
import type { Way } from '#core/reading/reading.ts';
import { isSolo, type State } from '../rules/state.ts';
import type { Weighed } from './accounts.ts';
import type { Branch } from './branches.ts';
import { settled, standingOf, tableOf, type Hypothesis } from './hypothesis.ts';
import { longShot, type LongShot } from './long-shots.ts';

// Which hypotheses are worth following.

export const MOST_HYPOTHESES = 16;

/** One that the table will never tell from a better one can never catch up, so it is only followed if it is near enough to ask about. */
const ASK_WIDTH = Math.log(60);

/** A loss that a stand has seen is seldom none, so a lesser doubt about it waits for the pile to tell. */
const PILE_WIDTH = Math.log(15);

/** How far behind the likeliest state a rival may be. */
export type Width = (likeliest: State, rival: State) => number;

export const askWidth =
  (way: Way): Width =>
  (likeliest, rival) =>
    way === 'stand' && !isSolo(rival) && rival.player === likeliest.player && rival.pile < likeliest.pile
      ? PILE_WIDTH
      : ASK_WIDTH;

/** Where the camera sees whose hand throws, the next throw may bring one this much nearer. */
const HAND_WIDTH = 2;

const futureOf = ({ state, throw: { dice, short }, open }: Branch): string =>
  [tableOf(state), dice, short, open].join('|');

interface Sifted<Item> {
  kept: Item[];
  longShots: LongShot[];
}

/** Of those with the same future, the best, and those that differ in score or turn and are near enough. `ranked` has the best first. */
export function fittest<Item extends Branch>(
  ranked: readonly Item[],
  score: (item: Item) => number,
  widthOf: Width,
): Sifted<Item> {
  const twins = new Map<string, Item[]>();
  const longShots: LongShot[] = [];
  const kept = ranked.filter((item) => {
    const future = futureOf(item);
    const known = twins.get(future) ?? [];
    if (known.some(({ state }) => standingOf(state) === standingOf(item.state))) return false;
    twins.set(future, [...known, item]);
    const [first = item] = known;
    const behind = score(item) - score(first);
    const width = widthOf(first.state, item.state);
    // The hands to come will tell whose turn it is, which a long shot would not get to see.
    if (item.throw.bearing !== undefined && item.state.player !== first.state.player)
      return behind >= -width - HAND_WIDTH;
    if (behind < -width) longShots.push(longShot(item, first, behind));
    return behind >= -width;
  });
  return { kept: kept.slice(0, MOST_HYPOTHESES), longShots };
}

/** Turns that have ended with new cards on the table. Only a hypothesis remembers a card, should the next throw go unseen. */
export function dealt(accounts: readonly Weighed[], known: readonly Hypothesis[]): Hypothesis[] {
  const least = (accounts[0]?.score ?? 0) - ASK_WIDTH;
  const nameOf = (one: Hypothesis): string => futureOf(one) + standingOf(one.state);
  const turns = accounts.flatMap(({ account, score }) =>
    score > least && account.last?.event.type === 'reveal' && account.state.phase === 'roll' ? settled(account) : [],
  );
  return differenceBy(uniqBy(turns, nameOf), known, nameOf);
}
