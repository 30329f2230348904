import { distance, middleOf } from '#core/geometry.ts';
import { COVERED, type RestingCard } from '#core/reading/reading.ts';
import { bare, copiesOf, sameSafe, type Safe } from '../../rules/card.ts';
import { emptySlots, isForced, isWin, type State } from '../../rules/state.ts';
import { CHANCE } from '../chances.ts';
import { followedBy, lyingCards, rewritten, type Account, type Evidence, type Hypothesis } from '../hypothesis.ts';
import { wasWatched } from '../missed-rolls.ts';
import { spareCards } from '../pile.ts';
import { crackedChance } from './card-likelihood.ts';
import { remembered, withDigits } from './cards.ts';
import { recognise, type CardGuess } from './recognise.ts';

export interface NewCard {
  slot: number;
  card: CardGuess;
}

type Found = NewCard & { seen: RestingCard };

const wonCards = ({ turns }: State): Safe[] => turns.flatMap((turn) => (isWin(turn) ? turn.cracked : []));

const outOfPile = (state: State): Safe[] => [...wonCards(state), ...state.display.filter((card) => !!card)];

/** A card that was won can only be turned up if the box has two alike. */
const isTwin = (card: Safe, state: State, deck: readonly Safe[]): boolean =>
  copiesOf(wonCards(state), card) >= Math.max(1, copiesOf(deck, card));

/** Even its twin cannot come once all of the box's cards have. */
const twinChance = (state: State): number =>
  (CHANCE.strangeCard / 2) * (spareCards(state) >= 0 ? 1 : CHANCE.strangeCard);

/**
 * The cards in the picture for the empty slots, from the left. A cracked card lingers without its markers, and then
 * looks just like a new one. It only counts if it must come straight back, or once the players are `rolling` again.
 */
export function newCards(account: Account, { deck }: Evidence, rolling: boolean): Found[] {
  const { state, cards, strangers } = account;
  const [lying, out, lastTurn] = [lyingCards(account), outOfPile(state), state.turns.at(-1)];
  const comingBack = !!lastTurn && isForced(lastTurn) && state.pile <= lastTurn.cracked.length;
  const empty = state.display.flatMap((card, slot) => (card ? [] : [slot]));
  const guess = (seen: RestingCard): Omit<Found, 'slot'> => ({ seen, card: recognise(seen, deck, out) });
  const lingering = empty.flatMap((slot) => {
    const [seen, old] = [cards[slot]?.seen, lying[slot]];
    const found = seen && old && !seen.code.includes(COVERED) ? guess(seen) : undefined;
    return found && (rolling || comingBack) ? found : [];
  });
  const gaps = empty.flatMap((slot) => (cards[slot] ? [cards[slot].spot] : []));
  const away = ({ spot }: RestingCard): number =>
    Math.min(1e6, ...gaps.map((gap) => distance(middleOf(gap), middleOf(spot))));
  const fresh = strangers
    .filter(({ code, codeSure }) => !code.includes(COVERED) || (codeSure && /\d/.test(code)))
    .map(guess)
    .sort((one, other) => Number(other.card.sure) - Number(one.card.sure) || away(one.seen) - away(other.seen));
  const twins = fresh.filter(({ card }) => isTwin(card, state, deck));
  const chosen = [...fresh.filter((one) => !twins.includes(one)), ...lingering, ...(rolling ? twins : [])].slice(
    0,
    empty.length,
  );
  // A card that the game knows but cannot find may be among them, misread.
  const clear = state.display.every((card, slot) => !card || cards[slot]?.seen);
  return chosen
    .sort((one, other) => middleOf(one.seen.spot)[0] - middleOf(other.seen.spot)[0])
    .map(({ seen, card }, index) => ({
      slot: empty[index] ?? 0,
      seen,
      card: { ...card, sure: card.sure && (clear || rolling) },
    }));
}

/** With the empty slots filled. Until the players are `rolling` again, only cards that were read surely will do. */
export function refilled(account: Account, evidence: Evidence, rolling: boolean): Account | undefined {
  const { state } = account;
  if (state.phase !== 'reveal' || (state.turns.length === 0 && !rolling)) return undefined;
  const found = newCards(account, evidence, rolling);
  if (
    found.length < emptySlots(state) ||
    found.some(({ card }) => card.code.includes(COVERED) || !(card.sure || rolling))
  )
    return undefined;
  const watched = wasWatched(account, evidence);
  return found.reduce<Account | undefined>((so, { slot, card, seen }) => {
    const chance = crackedChance(account, slot, watched) * (isTwin(card, state, evidence.deck) ? twinChance(state) : 1);
    const next = so && followedBy(so, { type: 'reveal', code: card.code, value: card.value }, chance);
    const memory = { ...remembered(bare(card), seen, evidence.table), doubtful: !card.sure };
    const cards = state.display.map((_, other) => (other === slot ? memory : next?.cards[other]));
    return next && { ...next, cards, strangers: next.strangers.filter((one) => one !== seen) };
  }, account);
}

/** A card that was entered in doubt becomes what a later picture surely shows. */
export function settleCards(hypothesis: Hypothesis, { deck }: Evidence): Hypothesis {
  return hypothesis.state.display.reduce((so, card, slot) => {
    const memory = so.cards[slot];
    if (!card || !memory?.doubtful || !memory.seen) return so;
    const { seen } = memory;
    const { code, value, sure } = seen.sure
      ? { ...seen, code: withDigits(seen.code, card.code) }
      : recognise(seen, deck, outOfPile(so.state));
    if (!sure || code.includes(COVERED)) return so;
    const line = rewritten(
      so,
      ({ event, before }) => event.type === 'reveal' && sameSafe(event, card) && before.display.indexOf(null) === slot,
      () => ({ type: 'reveal', code, value }),
    );
    const settled = code.length === card.code.length ? { ...memory, doubtful: false } : undefined;
    return line ? { ...so, ...line, cards: so.cards.with(slot, settled) } : so;
  }, hypothesis);
}
