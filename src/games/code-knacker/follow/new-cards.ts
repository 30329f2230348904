import { COVERED, type SeenCard } from '../../../core/reading.ts';
import { isCracked, sameSafe, type Safe } from '../card.ts';
import { recognise, type CardGuess } from '../deck.ts';
import { cardOf } from '../seen.ts';
import { emptySlots, isForced, type State } from '../state.ts';
import type { CardsInView } from './cards.ts';

export interface NewCard {
  slot: number;
  card: CardGuess;
}

export const wasWon = ({ turns }: State, card: Safe): boolean =>
  turns.some((turn) => !isForced(turn) && turn.cracked.some((safe) => sameSafe(safe, card)));

/**
 * The cards in the picture for the empty slots, from the left. A cracked card lingers without its markers, and then
 * looks just like a new one. It only counts if it must come straight back, or once the players are `rolling` again.
 */
export function newCards(
  state: State,
  { located, strangers }: CardsInView,
  deck: readonly Safe[],
  rolling: boolean,
): NewCard[] {
  const lastTurn = state.turns.at(-1);
  const comingBack = !!lastTurn && isForced(lastTurn) && state.pile <= lastTurn.cracked.length;
  const lingering = located.filter(
    (seen, slot): seen is SeenCard => !state.display[slot] && !!seen && !seen.code.includes(COVERED),
  );
  const taken = strangers.filter((seen) => wasWon(state, seen));
  const fresh = strangers.filter((seen) => !taken.includes(seen) && !isCracked(cardOf(seen)));
  const doubles = rolling ? [...lingering, ...taken] : comingBack ? lingering : [];
  const cards = [...fresh, ...doubles.slice(0, Math.max(0, emptySlots(state) - fresh.length))];

  // A card that the game knows but cannot find may be among them, misread.
  const clear = cards.length <= emptySlots(state) && state.display.every((card, slot) => !card || located[slot]);
  const empty = state.display.flatMap((card, slot) => (card ? [] : [slot]));
  return empty.flatMap((slot, index) => {
    const card = cards[index] && recognise(cards[index], deck);
    return card ? [{ slot, card: { ...card, sure: card.sure && clear } }] : [];
  });
}
