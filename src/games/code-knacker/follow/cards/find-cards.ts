import { maxBy, sum } from 'es-toolkit';
import { contains, middleOf, type Box } from '#core/geometry.ts';
import { at } from '#core/lists.ts';
import { COVERED, type RestingCard, type SteadyTable } from '#core/reading/reading.ts';
import { copiesOf, type Card, type Display, type Safe } from '../../rules/card.ts';
import { contradicts, matchOf } from './card-match.ts';
import type { CardMemory } from './card-memory.ts';

// Which card in the picture is which card of the game.

/** Log-odds that a seen card is the one in a slot. */
const SAME = {
  card: 2,
  /** By where it lies. */
  place: 2,
  elsewhere: -1,
  /** It is bare and reads otherwise, and the table has been out of sight: a new card would have taken just that place. */
  afterGap: -2.5,
  /** For each marker that has changed. One that is gone from a code of another length rather tells of a new card. */
  laid: -0.6,
  lifted: -1.5,
  mostLifted: -3,
  liftedInPart: -5,
  /** The slot's card was entered in doubt, and may itself have a digit wrong. */
  doubted: 3,
  /** It has markers, as a new card has not. */
  marked: 3,
};

type Memories = readonly (CardMemory | undefined)[];

export const liesAt = (seen: RestingCard, spot: Box): boolean =>
  contains(spot, middleOf(seen.spot)) || contains(seen.spot, middleOf(spot));

function likeness(card: Card, memory: CardMemory | undefined, seen: RestingCard, lastGap: number): number {
  const sameLength = seen.code.length === card.code.length;
  const marked = seen.code.includes(COVERED);
  if (memory && !memory.doubtful && sameLength && !marked && contradicts(seen, card.code, memory.readAs))
    return -Infinity;
  const { odds, fit, covered, shown } = matchOf(seen, card);
  // A cracked card may be cleared of its markers first, and only then give way to one that looks like it.
  const before = (sameLength ? memory?.markers : memory?.laid) ?? card.covered.map(Number);
  const changes = before.map((was, place) => at(covered, place) - was * at(shown, place));
  const lifted = -sum(changes.filter((change) => change < 0));
  const markers =
    SAME.laid * sum(changes.filter((change) => change > 0)) +
    (sameLength ? Math.max(fit > 0.5 ? SAME.mostLifted : -Infinity, SAME.lifted * lifted) : SAME.liftedInPart * lifted);
  const place = !memory ? 0 : liesAt(seen, memory.spot) ? SAME.place : SAME.elsewhere;
  const mayBeNew = place === SAME.place && fit < 0.5 && (memory?.seenAt ?? Infinity) < lastGap;
  return (
    Math.log(odds) +
    (memory?.doubtful && fit < 0.5 ? SAME.doubted : 0) +
    SAME.card +
    (marked ? SAME.marked : mayBeNew ? SAME.afterGap : 0) +
    markers +
    place
  );
}

/** For each slot, its card in the picture. Cards may be slid along, so their place is only one clue. */
export function locate(
  lying: Display,
  memories: Memories,
  seen: readonly RestingCard[],
  lastGap: number,
): (RestingCard | undefined)[] {
  let ways = [{ cards: [] as (RestingCard | undefined)[], fit: 0 }];
  lying.forEach((card, slot) => {
    const fits = seen.map((one) => ({ one, fit: card ? likeness(card, memories[slot], one, lastGap) : 0 }));
    const options = [...fits.filter(({ fit }) => fit > 0), { one: undefined, fit: 0 }];
    ways = ways.flatMap(({ cards, fit }) =>
      options
        .filter(({ one }) => !one || !cards.includes(one))
        .map((option) => ({ cards: [...cards, option.one], fit: fit + option.fit })),
    );
  });
  return maxBy(ways, ({ fit }) => fit)?.cards ?? [];
}

/** The code may be the old one with places hidden or, if it is unsure, with print that was taken for a place. */
function mayBeSame({ code, codeSure }: RestingCard, old: string): boolean {
  const isPartOf = (part: string, whole: string): boolean => new RegExp(Array.from(part).join('.*')).test(whole);
  return isPartOf(code, old) || (!codeSure && isPartOf(old, code));
}

/**
 * The cards in the picture, and those of them that are `fresh` from the pile however like an old one they are: they
 * were surely new a moment ago, or are another card of the deck in the place of one that was read well.
 */
export function newcomersIn(
  cards: readonly RestingCard[],
  lying: Display,
  memories: Memories,
  strangers: readonly RestingCard[],
  deck: readonly Safe[],
): { shown: RestingCard[]; fresh: RestingCard[] } {
  const known = lying.flatMap((card, slot) => [card?.code, memories[slot]?.readAs]);
  const isOther = ({ code }: RestingCard): boolean => !code.includes(COVERED) && !known.includes(code);
  const wasSure = (seen: RestingCard): boolean =>
    isOther(seen) && strangers.some(({ code, codeSure }) => codeSure && code === seen.code);
  const isWorthOther = (seen: RestingCard, slot: number): boolean =>
    !seen.valueHidden && seen.value !== lying[slot]?.value && copiesOf(deck, seen) > 0;
  const replaces = (seen: RestingCard): boolean =>
    isOther(seen) &&
    deck.some(({ code }) => code === seen.code) &&
    memories.some(
      (old, slot) =>
        old && !old.doubtful && liesAt(seen, old.spot) && (!mayBeSame(seen, old.readAs) || isWorthOther(seen, slot)),
    );
  // A hand may lie on part of a new card.
  const inFull = (part: RestingCard): RestingCard =>
    strangers.find(
      ({ code, codeSure, spot }) =>
        codeSure && !part.codeSure && part.code.length < code.length && liesAt(part, spot) && mayBeSame(part, code),
    ) ?? part;
  const shown = cards.map(inFull).map((seen) => (!seen.codeSure && wasSure(seen) ? { ...seen, codeSure: true } : seen));
  return { shown, fresh: shown.filter((seen) => wasSure(seen) || replaces(seen)) };
}

/** A card that has been turned up is still there while a hand or a cup hides it. */
export function hiddenStrangers(before: readonly RestingCard[], { cards }: SteadyTable): RestingCard[] {
  return before.filter(
    ({ code, codeSure, spot }) =>
      codeSure && !code.includes(COVERED) && !cards.some((seen) => seen.code === code || liesAt(seen, spot)),
  );
}
