import type { Box } from '#core/geometry.ts';
import type { RestingDie } from '#core/reading/reading.ts';
import { afterDraft } from '../../moves/draft.ts';
import { isCracked, type Place } from '../../rules/card.ts';
import type { Face } from '../../rules/events.ts';
import { DICE, diceToRoll, emptySlots } from '../../rules/state.ts';
import type { Weighed } from '../accounts.ts';
import { isLeaving, type CardMemory } from '../cards/card-memory.ts';
import { faceAt, oddity, owedPlaces, strayPlaces, withDraft } from '../cards/markers.ts';
import { isInView } from '../dice/dice-log.ts';
import { keptFace, looseDice } from '../dice/moved-dice.ts';
import { AMONG, zoneOf } from '../dice/zones.ts';
import type { Account, Evidence } from '../hypothesis.ts';

/** The table and the game disagree. `where` is in the picture's pixels. */
export type Mismatch = { where: Box[] } & (
  | { kind: 'stray-marker' | 'missing-marker'; markers: { code: string; face: Face }[] }
  | { kind: 'dice-count'; seen: number; expected: number }
  | { kind: 'card-gone'; code: string }
  /** Dice are rolled for a new card that is not in sight, or a photo lacks the one with this `code`, after so many turns. */
  | { kind: 'card-unseen'; turns: number; code?: string }
);

/** Dice that look thrown, and make no roll that the rules allow. */
export function unexplainedDice(account: Account, evidence: Evidence): RestingDie[] {
  const dice = looseDice(account.of, evidence).filter(
    (die) =>
      die.sure &&
      isInView(die, evidence.table) &&
      (die.thrown ?? (zoneOf(die, account.of.habits.landing) ?? 0) < AMONG),
  );
  const aboutAtStart = account.five.length === 0 && evidence.way === 'stand' && !dice.some(({ thrown }) => thrown);
  return !aboutAtStart && dice.some((die) => keptFace(die, account, evidence) < 0.1) ? dice : [];
}

const leftCards = ({ cards, state }: Account): CardMemory[] =>
  cards.flatMap((memory, slot) => (memory && isLeaving(memory) && !state.display[slot] ? memory : []));

/** A photo is taken for a roll, so its new dice are one even if they show the old faces. */
export function isRolledForCard(account: Account, evidence: Evidence): boolean {
  const { table } = evidence;
  const dice = table.photo
    ? looseDice(account.of, evidence).filter((die) => isInView(die, table))
    : unexplainedDice(account, evidence);
  const { state, strangers } = account;
  const awaited = state.turns.length === 0 && strangers.length > 0 ? emptySlots(state) : leftCards(account).length;
  return state.phase !== 'over' && dice.length > DICE / 2 && strangers.length < awaited;
}

export function mismatchIn({ account, draft }: Weighed, evidence: Evidence): Mismatch | undefined {
  const { state, cards, strangers, of } = account;
  const { table } = evidence;
  const lacking = state.display.find((card, index) => card && isLeaving(cards[index]));
  const due = state.display.filter((card, index) => card ?? cards[index]?.seen).length;
  if (lacking && table.photo && table.cards.length < due)
    return { kind: 'card-unseen', turns: state.turns.length, code: lacking.code, where: [] };

  const [next, lying] = [afterDraft(state, draft), withDraft(account, draft)];
  const slot = next.display.findIndex((card, index) => card && !isCracked(card) && isLeaving(cards[index]));
  const [gone, code] = [cards[slot], next.display[slot]?.code ?? ''];
  if (gone && (gone.missingSince !== undefined || strangers.some(({ codeSure }) => codeSure)))
    return { kind: 'card-gone', code, where: gone.digits };

  const clear = ({ card }: Place): boolean => !!cards[card]?.seen?.codeSure;
  const about = (kind: 'stray-marker' | 'missing-marker', places: Place[]): Mismatch => ({
    kind,
    markers: places.map((place) => ({ code: lying[place.card]?.code ?? '', face: faceAt(lying, place) })),
    where: places.flatMap(({ card, digit }) => cards[card]?.digits.slice(digit, digit + 1) ?? []),
  });
  const stray = strayPlaces(account, lying).filter((place) => clear(place) && !isLeaving(cards[place.card]));
  if (stray.length > 0) return about('stray-marker', stray);

  const dice = unexplainedDice(account, evidence);
  if (dice.length > 0 && next.phase !== 'reveal')
    return { kind: 'dice-count', seen: dice.length, expected: diceToRoll(next), where: dice.map(({ box }) => box) };
  // Whoever rolls on and leaves a card lying does not think it cracked.
  const overdue = (place: Place): boolean =>
    next.phase === 'reveal' ? dice.length > DICE / 2 : of.oddities.includes(oddity('overdue', place));
  const owed = owedPlaces(account, lying).filter((place) => clear(place) && overdue(place));
  if (owed.length > 0) return about('missing-marker', owed);
  const where = leftCards(account).flatMap(({ digits }) => digits);
  return isRolledForCard(account, evidence) ? { kind: 'card-unseen', turns: state.turns.length, where } : undefined;
}
