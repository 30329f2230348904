import { around, boxesAway, contains, middleOf, touches } from '#core/geometry.ts';
import { at, without } from '#core/lists.ts';
import { COVERED, type RestingCard, type SteadyTable } from '#core/reading/reading.ts';
import { faceOf } from '../../reading/seen.ts';
import { digitAt, type Card, type Display } from '../../rules/card.ts';
import { CHANCE } from '../chances.ts';
import type { Evidence, Hypothesis } from '../hypothesis.ts';
import { matchOf } from './card-match.ts';
import { NEVER, type CardMemory } from './card-memory.ts';
import { hiddenStrangers, liesAt, locate, newcomersIn } from './find-cards.ts';

/** A hand may lie still over a card for this long before the card counts as gone. One full of markers is expected to go. */
const GONE_MS = { expected: 1500, other: 5000 };
const count = (markers: readonly number[]): number => markers.filter((chance) => chance > 0.5).length;

/** A seen code, with the known one's digits where markers hide its own. */
export const withDigits = (seen: string, known: string): string =>
  Array.from(seen, (digit, place) => (digit === COVERED ? (known[place] ?? digit) : digit)).join('');

export function remembered(card: Card, seen: RestingCard, table: SteadyTable, memory?: CardMemory): CardMemory {
  const whole = seen.code.length === card.code.length;
  const digits = whole || !memory ? seen.digits : memory.digits;
  const { fit, covered, shown } = matchOf(seen, card);
  const before = memory?.markers ?? card.covered.map(Number);
  // A die put on its digit stands for a marker, and a die that fell on a place hides it.
  const under = before.map((_, place) => {
    const box = digits.length === before.length ? digits[place] : undefined;
    return box && table.dice.find((die) => boxesAway(box, middleOf(die.box)) < 0.6);
  });
  // A digit that was read rightly while bare and now looks like another has a marker on it that catches the light.
  const odd = Array.from(seen.code).flatMap((digit, place) =>
    [COVERED, card.code[place], memory?.readAs[place]].includes(digit) ? [] : place,
  );
  const glinting =
    whole && memory && !memory.doubtful && !seen.codeSure && (odd.length === 1 || seen.code.includes(COVERED))
      ? odd
      : [];
  const markers = before.map((was, place) => {
    const die = under[place];
    if (die) return !die.thrown && faceOf(die) === digitAt(card, place) ? 1 : was;
    const seenThere = at(covered, place) + (1 - at(shown, place)) * was;
    return glinting.includes(place) ? Math.max(seenThere, CHANCE.glints) : seenThere;
  });
  const laid = markers.map((now, place) => Math.max(under[place] ? 0 : now, memory?.laid[place] ?? 0));
  const stripped = count(laid) >= 2 && count(markers) === 0;
  const readAs = memory?.readAs ?? (whole ? withDigits(seen.code, card.code) : card.code);
  const leftAt = stripped ? (memory?.leftAt ?? table.now) : undefined;
  const spot = whole || !memory ? seen.spot : memory.spot;
  const longer = seen.codeSure && seen.code.length > card.code.length;
  const news = !!memory && (whole ? odd.length > glinting.length : longer);
  return {
    seen,
    seenAt: table.now,
    fit: news ? fit : 1,
    spot,
    digits,
    readAs,
    markers,
    laid,
    leftAt,
    doubtful: memory?.doubtful,
  };
}

function missing(memory: CardMemory, table: SteadyTable, inView: boolean, replaced: boolean): CardMemory {
  const full = count(memory.laid) === memory.laid.length;
  // A picture with nothing in it may be of a bare table, if this card was about to go.
  const inSight = table.view ? inView : full && !table.shaken;
  const hidden = !inSight || table.hands.some((hand) => touches(hand, around(memory.digits)));
  const missingSince = hidden ? undefined : (memory.missingSince ?? table.now);
  const patience = table.photo ? 0 : full || table.lastGap > memory.seenAt ? GONE_MS.expected : GONE_MS.other;
  const gone = replaced || table.now - (missingSince ?? Infinity) >= patience;
  return { ...memory, seen: undefined, fit: 1, missingSince, leftAt: memory.leftAt ?? (gone ? table.now : undefined) };
}

type Cards = Pick<Hypothesis, 'cards' | 'strangers'>;

/** Holds the cards that should lie there against the picture. */
export function lookAtCards(
  lying: Display,
  before: Cards & Pick<Hypothesis, 'bystanders'>,
  { table, deck }: Evidence,
): Cards {
  // What was seen of a card says nothing of its places once its code has been corrected to another length.
  const memories = before.cards.map((memory, slot) =>
    memory?.markers.length === lying[slot]?.code.length ? memory : undefined,
  );
  const { shown, fresh } = newcomersIn(table.cards, lying, memories, before.strangers, deck);
  const located = locate(lying, memories, [...without(shown, fresh), ...table.parts], table.lastGap);
  const inView = shown.filter((seen) => !located.includes(seen) && !before.bystanders.includes(seen.code));
  const room = located.filter((seen) => !seen).length - inView.length;
  const strangers = [...inView, ...hiddenStrangers(before.strangers, table).slice(0, Math.max(0, room))];
  const newcomers = strangers.filter(({ code, codeSure }) => codeSure || !code.includes(COVERED));
  const absent = lying.filter((card, slot) => card && !located[slot]).length;
  const showsSpotOf = (memory: CardMemory | undefined): boolean =>
    !!memory && !!table.view && contains(table.view, middleOf(memory.spot));
  // Cards that are slid into a gap look as if the camera had moved, and the rest of the row only seems to be out of view.
  const hasGap = memories.some((memory, slot) => !located[slot] && showsSpotOf(memory));
  const mayBeSlid = table.cards.length > 0 && (!!table.photo || (table.shaken && hasGap));
  const cards = lying.map((card, slot) => {
    const [memory, seen] = [memories[slot], located[slot]];
    if (!card) return undefined;
    if (seen) return remembered(card, seen, table, memory);
    if (memory) {
      const supplanted = newcomers.some((one) => liesAt(one, memory.spot));
      return {
        ...missing(memory, table, mayBeSlid || showsSpotOf(memory), supplanted || newcomers.length >= absent),
        supplanted,
      };
    }
    return newcomers.length >= absent ? unseenLeaver(card, at(newcomers, 0), table) : undefined;
  });
  return { cards, strangers };
}

/** A card that had gone before the camera first looked. */
function unseenLeaver(card: Card, { spot, digits }: RestingCard, { now }: SteadyTable): CardMemory {
  const markers = card.covered.map(Number);
  return {
    seen: undefined,
    seenAt: NEVER,
    fit: 1,
    spot,
    digits,
    readAs: card.code,
    markers,
    laid: markers,
    leftAt: now,
  };
}
