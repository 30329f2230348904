import type { SteadyTable } from '../../core/reading.ts';
import { isCracked, sameSafe, type Safe } from './card.ts';
import { recognise, type CardGuess } from './deck.ts';
import { cardOf, locateCards } from './seen.ts';
import { emptySlots, type State } from './state.ts';

export interface NewCards {
  /** For the empty slots, from the left. */
  cards: { slot: number; card: CardGuess }[];
  /** They may be entered without asking. */
  certain: boolean;
}

/** The cards in the picture that the game does not know yet. */
export function interpretCards(state: State, table: SteadyTable, deck: readonly Safe[]): NewCards {
  const located = locateCards(state.display, table.cards);
  const strangers = table.cards
    .filter((seen) => !located.includes(seen) && !isCracked(cardOf(seen)))
    .map((seen) => recognise(seen, deck));
  const empty = state.display.flatMap((card, slot) => (card ? [] : [slot]));
  const cards = empty.flatMap((slot, index) => (strangers[index] ? [{ slot, card: strangers[index] }] : []));

  const lastTurn = state.turns.at(-1);
  const othersInView = state.display.every((card, slot) => !card || located[slot]);
  // A cracked card loses its markers before it leaves the table, and then looks just like a new one.
  const mayBeLeaving = (card: Safe): boolean => lastTurn?.cracked.some((safe) => sameSafe(safe, card)) ?? false;
  const certain =
    lastTurn !== undefined &&
    othersInView &&
    strangers.length === emptySlots(state) &&
    strangers.every((card) => card.sure && !mayBeLeaving(card));
  return { cards, certain };
}
