import { COVERED, type SteadyTable } from '../../core/reading.ts';
import { isCracked, type Safe } from './card.ts';
import { recognise, type CardGuess } from './deck.ts';
import { cardOf, locateCards, misreadDigits } from './seen.ts';
import { emptySlots, isForced, type State } from './state.ts';

export interface NewCards {
  /** For the empty slots, from the left. */
  cards: { slot: number; card: CardGuess }[];
  /** They may be entered without asking. */
  certain: boolean;
}

/** The cards in the picture that the game does not know yet. */
export function interpretCards(state: State, table: SteadyTable, deck: readonly Safe[]): NewCards {
  const lastTurn = state.turns.at(-1);
  // A cracked card lingers, with some of its markers or none, and then looks just like a new one.
  const mayBeLeaving = ({ code }: { code: string }): boolean =>
    lastTurn?.cracked.some((safe) => misreadDigits(code, safe.code) === 0) ?? false;
  const mayComeBack = lastTurn !== undefined && isForced(lastTurn) && state.pile < 2 * lastTurn.cracked.length;
  const located = locateCards(state.display, table.cards);
  const strangers = table.cards
    .filter((seen) => !located.includes(seen) && !isCracked(cardOf(seen)))
    .filter((seen) => !mayBeLeaving(seen) || (mayComeBack && !seen.code.includes(COVERED)))
    .map((seen) => recognise(seen, deck));
  const empty = state.display.flatMap((card, slot) => (card ? [] : [slot]));
  const cards = empty.flatMap((slot, index) => (strangers[index] ? [{ slot, card: strangers[index] }] : []));

  const othersInView = state.display.every((card, slot) => !card || located[slot]);
  const certain =
    lastTurn !== undefined &&
    othersInView &&
    strangers.length === emptySlots(state) &&
    strangers.every((card) => card.sure && !mayBeLeaving(card));
  return { cards, certain };
}
