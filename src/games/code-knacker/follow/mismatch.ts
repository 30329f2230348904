import type { Box } from '../../../core/geometry.ts';
import type { RestingDie } from '../../../core/reading.ts';
import { isCracked, type Place } from '../card.ts';
import { afterDraft } from '../draft.ts';
import type { Face } from '../events.ts';
import { DICE, diceToRoll } from '../state.ts';
import { isLeaving } from './cards.ts';
import { faceAt, mismatchOf, seenDraft } from './markers.ts';
import type { Evidence } from './sequels.ts';
import { lyingCards, type Story } from './story.ts';

/** The table and the game disagree. `where` is in the picture's pixels. */
export type Mismatch = { where: Box[] } & (
  | { kind: 'stray-marker' | 'missing-marker'; markers: { code: string; face: Face }[] }
  | { kind: 'dice-count'; seen: number; expected: number }
  | { kind: 'card-gone'; code: string }
);

/** Dice that were thrown since the last roll, and make no roll that the rules allow. */
export const unexplainedDice = ({ loose }: Story): RestingDie[] =>
  loose.some(({ die, moved, found }) => !moved && !found && die.thrown !== false && die.sure)
    ? loose.flatMap(({ die, moved }) => ((die.thrown ?? !moved) ? die : []))
    : [];

export function mismatchIn(story: Story, evidence: Evidence): Mismatch | undefined {
  const { state, cards } = story;
  const next = afterDraft(state, seenDraft(story));
  const { strangers } = evidence.cardsFor(story);
  const slot = next.display.findIndex((card, index) => card && !isCracked(card) && isLeaving(cards[index]));
  const [gone, code] = [cards[slot], next.display[slot]?.code ?? ''];
  // A card that is only hidden has nothing in its place.
  if (gone && (strangers.length > 0 || gone.missingSince !== undefined))
    return { kind: 'card-gone', code, where: gone.digits };

  const boxesOf = (places: Place[]): Box[] =>
    places.flatMap(({ card, digit }) => cards[card]?.digits.slice(digit, digit + 1) ?? []);
  const lyingNow = lyingCards(story);
  const named = (places: Place[]): { code: string; face: Face }[] =>
    places.map((place) => ({ code: lyingNow[place.card]?.code ?? '', face: faceAt(lyingNow, place) }));
  const { stray, owed } = mismatchOf(story);
  const laid = stray.filter(({ card }) => !isLeaving(cards[card]));
  if (laid.length > 0) return { kind: 'stray-marker', markers: named(laid), where: boxesOf(laid) };
  if (gone) return { kind: 'card-gone', code, where: gone.digits };

  const dice = unexplainedDice(story);
  const lying = dice.filter(({ id }) => evidence.table.dice.some((die) => die.id === id));
  if (dice.length > 0 && next.phase !== 'reveal') {
    const seen = (lying.length > 0 ? lying : dice).length;
    return { kind: 'dice-count', seen, expected: diceToRoll(next), where: lying.map(({ box }) => box) };
  }
  // Whoever rolls on and leaves a card lying does not think it cracked.
  const overdue = next.phase === 'reveal' ? lying.length > DICE / 2 : story.paid.overdue > 0;
  return overdue && owed.length > 0
    ? { kind: 'missing-marker', markers: named(owed), where: boxesOf(owed) }
    : undefined;
}

/** Stays the same for as long as the disagreement does. */
export const nameOf = (mismatch: Mismatch): string => JSON.stringify({ ...mismatch, where: undefined });
