import { uniqBy } from 'es-toolkit';
import { accountsOf, type Weighed } from './accounts.ts';
import { offersOf, type Branch, type Offer } from './branches.ts';
import { contradicts } from './cards/card-match.ts';
import { isLeaving } from './cards/card-memory.ts';
import { lookAtCards } from './cards/cards.ts';
import { liesAt } from './cards/find-cards.ts';
import { followMarkers, withLateDice } from './cards/markers.ts';
import { settleCards } from './cards/new-cards.ts';
import { CHANCE } from './chances.ts';
import { isInView } from './dice/dice-log.ts';
import { ROLL_MS } from './dice/throws.ts';
import { askWidth, dealt, fittest, MOST_HYPOTHESES, type Width } from './fittest.ts';
import { accountOf, lyingCards, numbered, standingOf, tableOf, type Evidence, type Hypothesis } from './hypothesis.ts';
import { isNearEnd, putBy, recalled, type LongShot } from './long-shots.ts';

/** In log-likelihood: how far behind the best a hypothesis may be. */
const WIDTH = 10;

/** The hypotheses that fit what the camera has seen. */
export interface Beam {
  hypotheses: Hypothesis[];
  /** What they make of the present, the likeliest first. */
  accounts: Weighed[];
  longShots: LongShot[];
  nextId: number;
  /** How many dice had been logged, and which cards lay there, when throws were last tried. */
  tried: { dice: number; cards: string };
}

export const NOTHING_TRIED: Beam['tried'] = { dice: 0, cards: '' };

function looked(hypothesis: Hypothesis, evidence: Evidence): Hypothesis {
  const seen = lookAtCards(lyingCards(hypothesis), hypothesis, evidence);
  // A card that was turned up does not give way to another without having been played for.
  const skipped = hypothesis.strangers.filter(
    ({ code, sure, spot }) =>
      sure && seen.strangers.some((one) => one.sure && contradicts(one, code) && liesAt(one, spot)),
  );
  const likelihood = hypothesis.likelihood + skipped.length * Math.log(CHANCE.strangeCard);
  return withLateDice(followMarkers(settleCards({ ...hypothesis, ...seen, likelihood }, evidence)));
}

/** A die or a card may yet show that makes another throw of it, so its parent must stay to try again. */
const isFresh = ({ throw: { dice, at } }: Hypothesis, { table }: Evidence): boolean =>
  table.photo ? at === table.now : table.now - at < 2 * ROLL_MS || dice.every((id) => isInView({ id }, table));

/** The likeliest ways to take the new dice for a throw, the best first. */
function branched(beam: Beam, hypotheses: readonly Hypothesis[], best: number, evidence: Evidence): Branch[] {
  const offers: Offer[] = [];
  let leading = best;
  for (const hypothesis of hypotheses) {
    const retry =
      (hypothesis.strangers.length > 0 || hypothesis.cards.some(isLeaving)) && cardsOf(evidence) !== beam.tried.cards;
    const own = offersOf(hypothesis, evidence, retry ? 0 : beam.tried.dice, leading, WIDTH);
    leading = Math.max(leading, ...own.map(({ likelihood }) => likelihood));
    offers.push(...own);
  }
  return offers
    .filter(({ likelihood }) => likelihood > leading - WIDTH)
    .sort((one, other) => other.likelihood - one.likelihood)
    .slice(0, 4 * MOST_HYPOTHESES)
    .map(({ branch }) => branch());
}

const cardsOf = ({ table }: Evidence): string =>
  table.cards
    .map(({ code, sure }) => code + String(sure))
    .sort()
    .join();

function searched(beam: Beam, evidence: Evidence, twinWidth: Width): Beam {
  const { table, log } = evidence;
  const old = beam.hypotheses.map((hypothesis) => looked(hypothesis, evidence));
  const accounts: Weighed[] = [];
  let leading = -Infinity;
  const weigh = (hypothesis: Hypothesis): void => {
    const own = accountsOf(hypothesis, evidence, leading, WIDTH);
    leading = Math.max(leading, ...own.map(({ score }) => score));
    accounts.push(...own);
  };
  old.forEach(weigh);
  const branches = fittest(
    table.settled ? branched(beam, old, leading, evidence) : [],
    ({ likelihood }) => likelihood,
    twinWidth,
  );
  const fresh = numbered(branches.kept, beam.nextId);
  fresh.forEach(weigh);
  accounts.sort((one, other) => other.score - one.score);

  const near = accounts.filter(({ score }) => score > leading - WIDTH);
  const scores = new Map(near.toReversed().map(({ account, score }) => [account.of, score]));
  const ranked = [...new Set(near.map(({ account }) => account.of))];
  const { kept, longShots } = fittest(ranked, (one) => scores.get(one) ?? -Infinity, twinWidth);
  const parents = old.filter(
    (one) => !kept.includes(one) && kept.some((child) => child.parent === one.id && isFresh(child, evidence)),
  );
  const present = near.filter(({ account }) => kept.includes(account.of));
  const nextId = beam.nextId + fresh.length;
  const newTurns = evidence.way === 'stand' ? numbered(dealt(present, kept), nextId) : [];
  return {
    hypotheses: [...kept, ...newTurns, ...parents.slice(0, MOST_HYPOTHESES)],
    accounts: uniqBy(present, ({ account: { state, of, rolled } }) =>
      [tableOf(state), standingOf(state), of.throw.dice, rolled].join('|'),
    ),
    longShots: putBy(beam.longShots, [...longShots, ...branches.longShots]),
    nextId: nextId + newTurns.length,
    tried: table.settled ? { dice: log.count, cards: cardsOf(evidence) } : beam.tried,
  };
}

/** With the long shots against a hypothesis back among the others. The rest were against ways that the game did not go. */
export function withLongShots(beam: Beam, favourite: Hypothesis | undefined): Beam {
  const back = favourite ? numbered(recalled(beam.longShots, favourite), beam.nextId) : [];
  return { ...beam, hypotheses: [...beam.hypotheses, ...back], longShots: [], nextId: beam.nextId + back.length };
}

const endsSoon = ({ accounts: [likeliest] }: Beam): boolean => !!likeliest && isNearEnd(likeliest.account.state);

/** Holds every hypothesis against the table, tries the new dice as a throw, and keeps the likeliest. Near the end, long shots stay in. */
export function advance(beam: Beam, evidence: Evidence): Beam {
  const counted = beam.hypotheses.find(({ count }) => count === 'made');
  // The table cannot overrule the players' count.
  if (counted) return { ...beam, accounts: [{ account: accountOf(counted), draft: [], score: counted.likelihood }] };
  if (endsSoon(beam)) return searched(beam, evidence, () => WIDTH);
  const next = searched(beam, evidence, askWidth(evidence.way));
  const leader = next.accounts[0]?.account.of;
  if (!leader || !endsSoon(next)) return next;
  // The end has just come near. The long shots must see this table too, so they join the beam as it was before.
  const favourite =
    beam.hypotheses.find(({ id }) => id === leader.id) ?? beam.hypotheses.find(({ id }) => id === leader.parent);
  return searched(withLongShots(beam, favourite), evidence, () => WIDTH);
}
