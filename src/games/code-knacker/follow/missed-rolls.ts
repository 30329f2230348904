import { range } from 'es-toolkit';
import type { Box } from '#core/geometry.ts';
import { countOf } from '#core/lists.ts';
import { facesOf } from '../moves/draft.ts';
import { bustChance } from '../rules/bust.ts';
import { cover } from '../rules/card.ts';
import { FACES, type Face, type GameEvent } from '../rules/events.ts';
import { DICE, diceToRoll, isOutOfDice, mayRoll, nextPlayer, stayingAside } from '../rules/state.ts';
import { NEVER } from './cards/card-memory.ts';
import { faceAt, isUnseen, strayPlaces } from './cards/markers.ts';
import { CHANCE } from './chances.ts';
import { loggedDie } from './dice/dice-log.ts';
import { AMONG, FAR, zoneOf } from './dice/zones.ts';
import { followedBy, replayed, resyncTo, type Account, type Evidence } from './hypothesis.ts';
import { stopChance, waysToChoose } from './keeps.ts';

// A roll that the camera missed is never made up. The record takes over what it left on the table.

/** The dice of a roll go on tumbling for a moment after the first have been seen, and tumble before they are. */
const AFTERMATH_MS = 800;
const FORERUN_MS = 2500;
/** Time enough to roll dice outside the picture. */
const UNSEEN_ROLL_MS = 2000;

/** Whether the camera has had the table in sight since the account's throw. */
export const wasWatched = ({ of }: Account, { table }: Evidence): boolean => table.lastGap <= of.throw.at;

/** The chance that a roll went unseen between the account's throw and a later time. */
export function missedChance(account: Account, evidence: Evidence, until: number): number {
  const { of, cards } = account;
  // A card that the camera never saw is likelier to have been typed wrongly than won.
  if (cards.some((memory) => memory?.seenAt === NEVER)) return CHANCE.missedInSight * CHANCE.hasty;
  const left = Math.min(until, ...cards.map((memory) => memory?.leftAt ?? Infinity));
  const { log } = evidence;
  const isNear = (spot: Box, inArea?: boolean): boolean => (zoneOf({ spot, inArea }, of.habits.landing) ?? 0) < FAR;
  const tumbled = log.tumbles.some(
    ({ at, spot }) =>
      at > of.throw.at + AFTERMATH_MS &&
      at < Math.min(left, until - FORERUN_MS) &&
      isNear(spot) &&
      !log.dice.some(({ came }) => came > at - AFTERMATH_MS && came < at + FORERUN_MS),
  );
  const thrown = of.throw.dice.flatMap((id) => loggedDie(log, id) ?? []);
  // The phone is picked up for a roll, so a look with no new die where rolls fall has missed one. One may have fallen as before.
  const wasOfRoll = (look: number): boolean =>
    look < until - FORERUN_MS &&
    thrown.filter(({ went }) => went > look).length < 2 &&
    log.dice.every((die) => Math.abs(die.came - look) > FORERUN_MS || (zoneOf(die, of.habits.landing) ?? 0) >= AMONG);
  if (thrown.some(({ went, wentUnseen }) => wentUnseen && wasOfRoll(went))) return CHANCE.missedInGap;
  // Nothing was rolled while a die of the last roll that was not set aside still lay there.
  if (thrown.some(({ went }) => went > left)) return CHANCE.missedInSight * CHANCE.hasty;
  if (wasWatched(account, evidence)) {
    if (tumbled) return CHANCE.missedTumble;
    const stayed = log.dice.filter(({ came, went }) => came <= left && went > left - UNSEEN_ROLL_MS);
    const inSight = stayed.length >= DICE || stayed.some(({ spot, inArea }) => isNear(spot, inArea));
    return left < until && !inSight ? CHANCE.missedOutOfSight : CHANCE.missedInSight;
  }
  return evidence.way === 'stand' || of.throw.at === -Infinity ? CHANCE.missedInGap : CHANCE.missedPicture;
}

const rollOnChance = (account: Account): number => (account.state.phase === 'decide' ? 1 - stopChance(account) : 1);

/** Roughly the chance that so many chips are set aside from these `dice`. */
const chipsChance = (dice: number, chips: number): number =>
  waysToChoose(dice, chips) * (CHANCE.keepsChip / FACES.length) ** chips;

/** With a missed roll from which the dice of the stray markers were set aside, and any number of chips. */
export function missedKeeps(account: Account, missed: number, watched: boolean): Account[] {
  const { state } = account;
  if (!mayRoll(state)) return [];
  const strays = strayPlaces(account, state.display);
  const dice = strays.map((place) => ({ face: faceAt(state.display, place), ...place }));
  const marked = { ...state, display: cover(state.display, dice) };
  const room = diceToRoll(state) - dice.length;
  // Nobody saw the markers of a card that has gone, so each is a face that had to come.
  const unseen = strays.filter((place) => isUnseen(account, place));
  const chance = missed * rollOnChance(account) * (room < 0 ? missed : 1) * 0.5 ** (dice.length + unseen.length);
  return range(Math.max(0, room) + 1).flatMap((chips) => {
    const aside = [...stayingAside(state), ...facesOf(dice), ...Array<Face>(chips).fill('chip')].slice(-DICE);
    if (dice.length + chips === 0) return [];
    const spent = isOutOfDice(aside);
    // After a gap, the dice of that roll may lie aside with any of these faces.
    const five = watched ? account.five : [...account.five, ...aside.slice(-(dice.length + chips))];
    const next = followedBy(
      { ...account, five },
      resyncTo(marked, spent ? aside.slice(1) : aside),
      chance * chipsChance(Math.max(0, room), chips),
    );
    return (next && (spent ? followedBy(next, { type: 'stop' }) : next)) ?? [];
  });
}

/** With a missed roll in which nothing fitted. */
export function missedBust(account: Account, missed: number): Account | undefined {
  const bust = bustChance(account.state);
  return bust > 0 ? followedBy(account, { type: 'forced-end' }, missed * rollOnChance(account) * bust) : undefined;
}

/** The account with its roll left out, if that roll has a die that was not found and that nothing has told of since. */
export function withoutGuess(account: Account): Account | undefined {
  const { last, state, of, rolled } = account;
  const guess = rolled.at(-1);
  if (!of.open || !of.throw.short || !last || !guess) return account;
  const kept = last.event.type === 'keep' ? facesOf(last.event.dice) : [];
  if (countOf(kept, guess) === countOf(rolled, guess)) return account;
  const event: GameEvent =
    kept.length > 0
      ? resyncTo(state, state.aside)
      : of.state.phase === 'decide'
        ? { type: 'forced-end' }
        : { type: 'hand-over', player: nextPlayer(of.state) };
  const line = replayed({ previous: of.last, before: of.state }, [{ event }]);
  return line && { ...account, ...line };
}
