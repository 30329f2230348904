import type { Draft } from '../moves/draft.ts';
import { isCracked } from '../rules/card.ts';
import { cardFit } from './cards/card-likelihood.ts';
import { isLeaving } from './cards/card-memory.ts';
import { seenDraft, strayPlaces, withDraft } from './cards/markers.ts';
import { refilled } from './cards/new-cards.ts';
import { CHANCE } from './chances.ts';
import { readings } from './dice/faces.ts';
import { asMoved } from './dice/moved-dice.ts';
import { followedBy, type Account, type Evidence, type Hypothesis } from './hypothesis.ts';
import { keeps, stopChance, withKeep } from './keeps.ts';
import { missedBust, missedChance, missedKeeps, wasWatched, withoutGuess } from './missed-rolls.ts';
import { withCardBack } from './pile.ts';

/** An account as it fits the table just now. */
export interface Weighed {
  account: Account;
  draft: Draft;
  /** The log-likelihood of everything that was seen. */
  score: number;
}

const defined = <Item>(items: (Item | undefined)[]): Item[] => items.filter((item) => item !== undefined);

/** The account as it is, and with its turn ended by a stop or by a roll that was missed. */
function endings(account: Account, missed: number): Account[] {
  if (account.state.phase !== 'decide') return [account];
  const stopped = followedBy(account, { type: 'stop' }, stopChance(account));
  // With nothing to lose, a forced end leaves the same table as a stop, and is only worth weighing if it is likely.
  const matters = account.state.display.some(isCracked) || missed >= CHANCE.missedTumble;
  return defined([account, stopped, matters ? missedBust(account, missed) : undefined]);
}

/** Only so many accounts of a roll are tried with a missed roll after them: in mid-turn, and at a turn's start. */
const MOST_BEFORE_MISSED = 2;

/** Of those that wait for a roll, the ones that need least of a missed roll to explain the markers. */
function readiest(accounts: readonly Account[]): Account[] {
  const fit = (account: Account): number =>
    account.likelihood + cardFit(account, account.state.display, false).likelihood;
  return (['decide', 'roll'] as const).flatMap((phase) =>
    accounts
      .filter(({ state }) => state.phase === phase)
      .map((account) => ({ account, fit: fit(account) }))
      .sort((one, other) => other.fit - one.fit)
      .slice(0, MOST_BEFORE_MISSED)
      .map(({ account }) => account),
  );
}

/** A missed roll is only taken to have ended a turn if it has left a trace on the cards. */
const leftMarkers = (account: Account): boolean => strayPlaces(account, account.state.display).length > 0;

export interface Reach {
  /** Up to when a roll may have been missed. */
  until: number;
  /** Dice have been thrown, so the cards that lie there are in play, and missed rolls need no marker to tell of them. */
  rolling: boolean;
  /** Accounts that fall below this log-likelihood are not followed up. */
  least: number;
}

/** Each legal way on from a roll: dice set aside, the turn's end and new cards, with a missed roll before or after that end. */
export function continuations(rolled: Account, evidence: Evidence, { until, rolling, least }: Reach): Account[] {
  const missed = missedChance(rolled, evidence, until);
  const likely = (account: Account): boolean => account.likelihood >= least;
  const ended = (account: Account): Account[] =>
    endings(account, missed)
      .flatMap((next) => defined([next, withCardBack(next)]))
      .filter(likely)
      .map((next) => refilled(next, evidence, rolling) ?? next);
  const seen = defined(keeps(rolled).filter(likely).map(withoutGuess)).flatMap(ended);
  const withMissed = (accounts: readonly Account[], needsMarker: boolean): Account[] =>
    readiest(accounts.filter((account) => account.likelihood + Math.log(missed) >= least))
      .filter((account) => !needsMarker || leftMarkers(account))
      .flatMap((account) =>
        missedKeeps(account, missed, wasWatched(rolled, evidence))
          .filter(likely)
          .flatMap((next) => (leftMarkers(account) ? ended(next) : next)),
      );
  const once = withMissed(seen, !rolling);
  const nextTurn = once.filter(({ state }) => state.phase === 'roll');
  return [...seen, ...once, ...withMissed(nextTurn, true)];
}

function weigh(account: Account, moved: number, evidence: Evidence): Weighed {
  const draft = seenDraft(account, evidence);
  const { likelihood } = cardFit(account, withDraft(account, draft), wasWatched(account, evidence));
  return { account, draft, score: account.likelihood + moved + likelihood };
}

/** Whether the cards show more than the dice of the present roll explain. */
const hasGoneOn = ({ account, draft }: Weighed): boolean =>
  account.cards.some((memory, slot) => isLeaving(memory) && account.state.display[slot]) ||
  strayPlaces(account, withDraft(account, draft)).length > 0;

/** What may have happened since the hypothesis' throw, short of another throw. Nothing `width` behind the `leading` score is followed up. */
export function accountsOf(hypothesis: Hypothesis, evidence: Evidence, leading: number, width: number): Weighed[] {
  const weighed: Weighed[] = [];
  for (const rolled of readings(hypothesis, evidence)) {
    const moved = asMoved(rolled, evidence);
    const least = Math.max(leading, ...weighed.map(({ score }) => score)) - width - moved;
    if (rolled.likelihood < least) continue;
    const present = weigh(refilled(rolled, evidence, false) ?? rolled, moved, evidence);
    const { draft } = present;
    // The fifth die ends the turn by itself, unless it makes a fresh five.
    const spent = draft.length > 0 && draft.length === rolled.state.rolled.length ? withKeep(rolled, draft) : undefined;
    const now =
      spent && spent.state.phase !== 'decide'
        ? weigh(refilled(spent, evidence, false) ?? spent, moved, evidence)
        : present;
    weighed.push(now);
    const back = withCardBack(now.account);
    if (back) weighed.push(weigh(refilled(back, evidence, false) ?? back, moved, evidence));
    if (!hasGoneOn(now)) continue;
    const reach = { until: evidence.table.now, rolling: false, least: Math.max(least, now.score - width - moved) };
    const onward = continuations(rolled, evidence, reach).filter(
      ({ last }) => last?.event.type !== 'roll' && last !== rolled.last,
    );
    for (const account of onward) {
      // Dice are only set aside for good by what comes after.
      if (account.last?.event.type === 'keep' && account.state.phase === 'decide') continue;
      const alike = account.five === rolled.five && account.state.phase !== 'reveal';
      weighed.push(weigh(account, alike ? moved : asMoved(account, evidence), evidence));
    }
  }
  return weighed;
}
