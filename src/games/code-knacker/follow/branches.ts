import { maxBy, mean } from 'es-toolkit';
import { without } from '#core/lists.ts';
import { faceOf } from '../reading/seen.ts';
import { diceToRoll, mayRoll, stayingAside } from '../rules/state.ts';
import { continuations } from './accounts.ts';
import { cardFit } from './cards/card-likelihood.ts';
import { placesKept } from './cards/markers.ts';
import { CHANCE } from './chances.ts';
import { isInView, type LoggedDie } from './dice/dice-log.ts';
import { readings } from './dice/faces.ts';
import { looseDice, movedBeside } from './dice/moved-dice.ts';
import { asideChance, candidates, shortChance, type Candidate } from './dice/throws.ts';
import { FAR, landed, zoneOf } from './dice/zones.ts';
import { handChance, learned, STRANGE_HAND, type Habits } from './habits.ts';
import { followedBy, type Account, type Evidence, type Hypothesis } from './hypothesis.ts';
import { stopChance } from './keeps.ts';
import { wasWatched } from './missed-rolls.ts';

/** A hypothesis that has yet to get its id. */
export type Branch = Omit<Hypothesis, 'id'>;

const MOST_OF_A_SIZE = 3;
/** Cards that show this long after the dice were dealt after them. */
const DEALT_MS = 1500;

/** `others` are the dice that lie in view beside it. */
type Tried = Candidate & { others: LoggedDie[] };

/** What is known of the players, once this throw and all that led up to it are taken for true. */
function habitsAfter(ready: Account, { dice, others, bearing }: Tried, oddities: string[], evidence: Evidence): Habits {
  const { of, state } = ready;
  const { landing } = of.habits;
  const moved = without(looseDice(of, evidence), dice).filter(({ sure }) => sure);
  const aside = stayingAside(state).length > 0 ? others : undefined;
  const zones = aside?.flatMap((die) => zoneOf(die, landing) ?? []) ?? [];
  const watched = (some: LoggedDie[]): boolean[] => some.flatMap(({ thrown }) => thrown ?? []);
  const owes = state.phase === 'decide' && placesKept(ready).length > 0;
  const taken = of.cards.flatMap((memory, slot) => (memory && memory !== ready.cards[slot] ? memory : []));
  return learned({ ...of.habits, landing: landed(landing, dice) }, state.player, {
    bearing,
    asideSpots: aside?.flatMap((die) => (moved.includes(die) ? [die.spot] : [])) ?? [],
    happened: {
      tumbles: watched(dice).length > 0 ? [watched(dice).includes(true)] : [],
      slides: watched(moved),
      asideShows: aside ? [aside.length > 0] : [],
      asideHides: aside?.length ? [aside.length < stayingAside(state).length] : [],
      asideFar: zones.length > 0 ? [mean(zones) > FAR - 0.5] : [],
      leftLying: aside?.length ? [aside.some(({ id }) => of.throw.dice.includes(id))] : [],
      lateMarker: owes ? [oddities.some((odd) => odd.startsWith('late'))] : [],
      hasty: wasWatched(ready, evidence) ? taken.map(({ laid }) => laid.some((most) => most < 0.5)) : [],
      earlyMarker: oddities.includes('early') ? [true] : [],
    },
  });
}

function branchOf(ready: Account, tried: Tried, likelihood: number, oddities: string[], evidence: Evidence): Branch {
  const { of, state, last, strangers } = ready;
  const { dice, at, bearing } = tried;
  const allThere = ready.cards.every((memory) => memory?.seen);
  return {
    parent: of.id,
    last,
    state,
    likelihood,
    throw: {
      dice: dice.map(({ id }) => id),
      short: dice.length < diceToRoll(state),
      at,
      logged: evidence.log.count,
      bearing,
    },
    open: true,
    five: [],
    picked: [],
    denied: [],
    cards: ready.cards.map((memory) =>
      memory?.leftAt === undefined
        ? memory && { ...memory, laid: memory.laid.map((most, place) => Math.min(most, memory.markers[place] ?? 0)) }
        : memory,
    ),
    strangers: allThere ? [] : strangers,
    bystanders: allThere ? [...of.bystanders, ...strangers.map(({ code }) => code)] : of.bystanders,
    oddities,
    told: of.told,
    habits: habitsAfter(ready, tried, oddities, evidence),
  };
}

/** The chance that the player rolled from here, and that just these dice showed. */
function rollChance(ready: Account, { dice, others, at }: Tried, { table }: Evidence): number {
  const { state, of } = ready;
  const count = diceToRoll(state);
  if (count < dice.length || count > dice.length + 1) return 0;
  // Dice that lay there before the cards did are hardly a roll.
  const dealt = ready.cards.some((memory, slot) => memory !== of.cards[slot]);
  const waited = table.lastGap <= at && table.now - at > DEALT_MS ? CHANCE.strangeCard : CHANCE.again;
  const early = dealt && table.now > at ? waited : 1;
  const dealtLate = of.cards.some(
    (memory, slot) => memory && memory.seenAt >= at && !memory.seen && ready.cards[slot] !== memory,
  );
  return (
    (dealtLate ? CHANCE.strangeCard : 1) *
    (state.phase === 'decide' ? 1 - stopChance(ready) : 1) *
    (count > dice.length ? shortChance(count) : 1) *
    asideChance(others, ready) *
    early
  );
}

/** The account for each player who may have made the throw, with the chance of that: whose turn it is, and whose hand it seems. */
function throwers(ready: Account, { bearing }: Tried): { by: Account; chance: number }[] {
  const { seating, player: due } = ready.state;
  const chanceOf = (seat: number): number => handChance(ready.of.habits, seating, seat, bearing);
  const inTurn = { by: ready, chance: chanceOf(due) };
  const player = inTurn.chance < STRANGE_HAND ? maxBy(without(seating, [due]), chanceOf) : undefined;
  const by = player === undefined ? undefined : followedBy(ready, { type: 'hand-over', player });
  return by ? [inTurn, { by, chance: CHANCE.outOfTurn * chanceOf(by.state.player) }] : [inTurn];
}

/** A branch with its log-likelihood, made only if it is kept. */
export interface Offer {
  likelihood: number;
  branch: () => Branch;
}

/**
 * Each way in which the hypothesis may have gone on to a new throw, with a die that was logged after the first `tried`.
 * Ways that are more than `width` behind `leading`, or behind each other, are left out.
 */
export function offersOf(
  hypothesis: Hypothesis,
  evidence: Evidence,
  tried: number,
  leading: number,
  width: number,
): Offer[] {
  const inView = evidence.log.dice.filter((die) => isInView(die, evidence.table));
  let least = leading - width;
  let throws = candidates(hypothesis, evidence, tried)
    .filter(({ likelihood }) => hypothesis.likelihood + likelihood > least)
    .map((candidate): Tried => ({ ...candidate, others: without(inView, candidate.dice) }));
  if (throws.length === 0) return [];
  const offers: Offer[] = [];
  for (const rolled of readings(hypothesis, evidence)) {
    const suspects = throws.flatMap(({ dice }) => dice);
    const moved = movedBeside(rolled, evidence, suspects);
    const ranked = throws
      .flatMap((one) =>
        rolled.likelihood + one.likelihood > least ? { one, dice: one.likelihood + moved(one.dice) } : [],
      )
      .sort((one, other) => other.dice - one.dice);
    // The rules may allow only some numbers of dice, so the best few of each are tried.
    const few = ranked.filter(
      ({ one }, index) =>
        ranked.slice(0, index).filter((other) => other.one.dice.length === one.dice.length).length < MOST_OF_A_SIZE,
    );
    throws = few.map(({ one }) => one);
    const weighed = few.filter(({ dice }) => rolled.likelihood + dice > least);
    const [first] = weighed;
    if (!first) continue;
    const watched = wasWatched(rolled, evidence);
    const atThrow = { at: first.one.at, early: watched ? [] : first.one.dice.map(faceOf) };
    const reach = { until: first.one.at, rolling: true, least: least - first.dice };
    for (const ready of continuations(rolled, evidence, reach)) {
      if (!mayRoll(ready.state) || ready.likelihood + first.dice < least) continue;
      const cards = cardFit(ready, ready.state.display, watched, atThrow);
      const ownMoved = ready.five === rolled.five ? undefined : movedBeside(ready, evidence, suspects);
      for (const { one, dice } of weighed) {
        const chance = rollChance(ready, one, evidence);
        if (chance === 0) continue;
        const seen =
          ready.likelihood +
          cards.likelihood +
          Math.log(chance) +
          (ownMoved ? one.likelihood + ownMoved(one.dice) : dice);
        for (const { by, chance: theirs } of seen < least ? [] : throwers(ready, one)) {
          const likelihood = seen + Math.log(theirs);
          if (likelihood < least) continue;
          least = Math.max(least, likelihood - width);
          offers.push({ likelihood, branch: () => branchOf(by, one, likelihood, cards.oddities, evidence) });
        }
      }
    }
  }
  return offers;
}
