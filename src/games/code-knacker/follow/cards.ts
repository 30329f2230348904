import { around, boxesAway, middleOf, touches, type Box } from '../../../core/geometry.ts';
import { COVERED, type SeenCard, type SteadyTable } from '../../../core/reading.ts';
import { digitAt, type Card, type Display } from '../card.ts';
import { cardOf, faceOf, locateCards, misreadDigits } from '../seen.ts';

/** A hand may lie still over a card for this long, before the card counts as gone. One full of markers is expected to go. */
const GONE_MS = { full: 2000, other: 5000 };

/** What the camera has seen of the card in a slot. */
export interface CardMemory {
  markers: boolean[];
  digits: Box[];
  /** The most markers on it at once since the last roll. */
  most: number;
  missingSince?: number;
  /** Set once it is leaving: when dice had last been thrown by then. */
  leftAfterThrow?: number;
}

export interface CardsInView {
  located: (SeenCard | undefined)[];
  strangers: SeenCard[];
}

export const isLeaving = (memory: CardMemory | undefined): boolean => memory?.leftAfterThrow !== undefined;

export const markerCount = (markers: readonly boolean[]): number => markers.filter(Boolean).length;

export function cardsInView(
  lying: Display,
  table: SteadyTable,
  memories: readonly (CardMemory | undefined)[],
): CardsInView {
  // A new card may differ from the one that it replaces by no more than a misread would.
  const replaced = (seen: SeenCard | undefined, slot: number): boolean =>
    !!seen?.codeSure && isLeaving(memories[slot]) && misreadDigits(seen.code, lying[slot]?.code ?? '') > 0;
  // The game may be ahead of the markers on the table.
  const lastSeen = lying.map((card, slot) => card && { ...card, covered: memories[slot]?.markers ?? card.covered });
  const located = locateCards(
    lastSeen,
    table.cards,
    memories.map((memory) => memory?.digits),
  ).map((seen, slot) => (replaced(seen, slot) ? undefined : seen));
  return { located, strangers: table.cards.filter((seen) => !located.includes(seen)) };
}

/** A die put on its digit stands for a marker. */
function markersOn(card: Card, seen: SeenCard, { dice }: SteadyTable): boolean[] {
  return seen.digits.map(
    (box, place) =>
      seen.code[place] === COVERED ||
      dice.some(
        (die) => !die.thrown && faceOf(die) === digitAt(card, place) && boxesAway(box, middleOf(die.box)) < 0.5,
      ),
  );
}

function stillThere(card: Card, seen: SeenCard, table: SteadyTable, memory?: CardMemory): CardMemory {
  const markers = markersOn(card, seen, table);
  const most = Math.max(memory?.most ?? 0, markerCount(cardOf(seen).covered));
  const stripped = most >= 2 && !markers.includes(true);
  const leftAfterThrow = stripped ? (memory?.leftAfterThrow ?? table.lastThrow) : undefined;
  return { markers, digits: seen.digits, most, leftAfterThrow };
}

function missing(memory: CardMemory, table: SteadyTable, replaced: boolean): CardMemory {
  const place = around(memory.digits);
  // With no card in view the camera may be looking elsewhere, unless this one was about to go.
  const due = markerCount(memory.markers) >= memory.markers.length - 1 || isLeaving(memory);
  const unseen = table.shaken || (table.cards.length === 0 && !due) || table.hands.some((hand) => touches(hand, place));
  const missingSince = unseen ? undefined : (memory.missingSince ?? table.now);
  const long =
    table.now - (missingSince ?? Infinity) >= (memory.most === memory.markers.length ? GONE_MS.full : GONE_MS.other);
  return {
    ...memory,
    missingSince,
    leftAfterThrow: memory.leftAfterThrow ?? (long || replaced ? table.lastThrow : undefined),
  };
}

export function rememberCards(
  lying: Display,
  memories: readonly (CardMemory | undefined)[],
  table: SteadyTable,
  { located, strangers }: CardsInView,
): (CardMemory | undefined)[] {
  const absent = lying.filter((card, slot) => card && !located[slot]).length;
  const replaced = strangers.filter((seen) => seen.codeSure).length >= absent;
  return lying.map((card, slot) => {
    const [memory, seen] = [memories[slot], located[slot]];
    if (!card) return undefined;
    return seen ? stillThere(card, seen, table, memory) : memory && missing(memory, table, replaced);
  });
}
