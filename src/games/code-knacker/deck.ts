import { at } from '../../core/lists.ts';
import { COVERED, type SeenCard } from '../../core/reading.ts';
import { sameSafe, type Card, type Safe } from './card.ts';
import type { GameEvent } from './events.ts';
import { changesOf } from './replay.ts';
import { cardOf, misreadDigits } from './seen.ts';

/** The owner's cards, as met in play. Counting the meetings lets undo take back a mistyped card. */
export type Deck = (Safe & { met: number })[];

/** Every card turned up in a game, as last corrected. */
export function safesMet(seats: number, events: readonly GameEvent[]): Safe[] {
  const met: Safe[] = [];
  /** For each slot, its card's place in `met`. */
  let slots: number[] = [];
  const meet = ({ code, value }: Safe): number => met.push({ code, value }) - 1;
  for (const { before, event } of changesOf(seats, events)) {
    if (event.type === 'reveal') slots[before.display.indexOf(null)] = meet(event);
    if (event.type === 'correct') met[slots[event.card] ?? met.length] = { code: event.code, value: event.value };
    if (event.type === 'revalue') {
      const wrong = at(at(before.turns, event.turn).cracked, event.card);
      for (const safe of met) if (sameSafe(safe, wrong)) safe.value = event.value;
    }
    if (event.type === 'resync') {
      const slotOf = (card: Safe): number => before.display.findIndex((old) => old && sameSafe(old, card));
      slots = event.display.map((card) => (card ? (slots[slotOf(card)] ?? meet(card)) : -1));
    }
  }
  return met;
}

/** The deck once a game's cards have gone from `before` to `after`. */
export function remember(deck: Deck, before: readonly Safe[], after: readonly Safe[]): Deck {
  const count = (safes: readonly Safe[], safe: Safe): number => safes.filter((other) => sameSafe(other, safe)).length;
  return [...deck, ...after.map((safe) => ({ ...safe, met: 0 }))]
    .filter((safe, index, all) => all.findIndex((other) => sameSafe(other, safe)) === index)
    .map((safe) => ({ ...safe, met: safe.met + count(after, safe) - count(before, safe) }))
    .filter((safe) => safe.met > 0)
    .sort((one, other) => one.code.localeCompare(other.code));
}

export interface CardGuess extends Card {
  sure: boolean;
}

/** Fills in covered digits and settles doubts, where just one remembered card fits. */
export function recognise(seen: SeenCard, deck: readonly Safe[]): CardGuess {
  const card = cardOf(seen);
  const whole = !seen.code.includes(COVERED);
  if (seen.sure && whole) return { ...card, sure: true };
  const within = (errors: number): Safe[] =>
    deck.filter((safe) => misreadDigits(seen.code, safe.code) + Number(safe.value !== seen.value) <= errors);
  const exact = within(0);
  const [known, rival] = exact.length > 0 || seen.sure ? exact : within(1);
  if (!known || rival) return { ...card, sure: false };
  return { ...card, code: known.code, value: known.value, sure: whole && exact.length === 1 };
}
