import * as v from 'valibot';
import { Chance } from '../../core/chance.ts';
import { range } from '../../core/lists.ts';
import { accept, refuse } from '../../core/result.ts';
import type { Safe } from './card.ts';
import type { Deck } from './deck.ts';
import { FACES, safeSchema, type EventOf, type Face, type GameEvent } from './events.ts';
import { hasBegun } from './family.ts';
import { PRACTICE_DECK } from './practice-deck.ts';
import { CARDS, DICE, diceToRoll, type State } from './state.ts';
import { beginTurn } from './turn-end.ts';
import type { Verdict } from './verdict.ts';

/** The whole shuffle is in the record, so neither undo nor a reload can change it. */
export function deal(state: State, { cards, diceSeed }: EventOf<'deal'>): Verdict {
  if (hasBegun(state)) return refuse('game-has-begun');
  if (cards.length !== CARDS) return refuse('deck-size');
  return accept(beginTurn({ ...state, stack: cards, diceSeed }));
}

/** The owner's cards, once all are known. Of too many, those met least are taken to be misread. */
export function ownCards(deck: Deck): Safe[] | undefined {
  const sound = deck.filter((safe) => v.is(safeSchema, safe)).sort((one, other) => other.met - one.met);
  return sound.length < CARDS ? undefined : sound.slice(0, CARDS).map(({ code, value }) => ({ code, value }));
}

export function shuffle(deck: Deck, dice: 'real' | 'screen', seed: number): EventOf<'deal'> {
  const chance = new Chance(seed);
  const cards = chance.shuffled(ownCards(deck) ?? PRACTICE_DECK);
  return { type: 'deal', cards, ...(dice === 'screen' && { diceSeed: Math.floor(chance.between(0, 2 ** 32)) }) };
}

/** A roll is fixed by its number in the game, so one that is taken back comes again just as it was. */
export function screenRoll(state: State, events: readonly GameEvent[]): Face[] | undefined {
  if (state.diceSeed === undefined) return undefined;
  const chance = new Chance(state.diceSeed);
  const five = (): Face[] => range(DICE).map(() => chance.pick(FACES));
  for (const { type } of events) if (type === 'roll') five();
  return five().slice(0, diceToRoll(state));
}
