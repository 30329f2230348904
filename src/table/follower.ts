import type { Box } from '../core/geometry.ts';
import type { Reading, SteadyTable } from '../core/reading.ts';
import { asideSpot, sideForAside, type Side } from '../games/code-knacker/aside-spot.ts';
import type { Safe } from '../games/code-knacker/card.ts';
import type { Face } from '../games/code-knacker/events.ts';
import { interpretCards, type NewCards } from '../games/code-knacker/interpret-cards.ts';
import { interpretRoll, type DiceMemory, type RollReading } from '../games/code-knacker/interpret-roll.ts';
import { rollsIn, type Move, type Play } from '../games/code-knacker/moves.ts';
import { faceOf } from '../games/code-knacker/seen.ts';
import { DICE, type State } from '../games/code-knacker/state.ts';
import { photographedTable, steadyTable } from '../tracking/steady.ts';
import { advance, NO_TRACKS } from '../tracking/tracks.ts';

export interface Position extends Play {
  state: State;
}

/** What the table means for the game. With a `move` the app acts; the rest is for showing and asking. */
export interface Advice {
  move?: Move;
  roll: RollReading;
  cards: NewCards['cards'];
  asideSpot?: Box;
}

export const NO_ADVICE: Advice = { roll: { kind: 'wait' }, cards: [] };

const BLANK: DiceMemory = { ids: [], resting: [], faces: [], entered: true, asideOutOfView: false, overtaken: false };

const idsOf = (dice: readonly { id: number }[]): number[] => dice.map(({ id }) => id);

/** What the five dice showed after the last roll, as far as the game knows. */
function facesLying({ state, events }: Position): Face[] {
  const rolled = rollsIn(events).at(-1)?.faces ?? [];
  const { aside } = state.phase === 'keep' || state.phase === 'decide' ? state : (state.turns.at(-1) ?? state);
  return [...aside.slice(0, DICE - rolled.length), ...rolled];
}

/** Readings in, advice out: reading -> steady table -> what it means in the game. */
export class Follower {
  table: SteadyTable | undefined;
  #tracks = NO_TRACKS;
  #memory: DiceMemory | undefined;
  #rolls = 0;
  #side: Side | undefined;
  #photo = false;

  see(reading: Reading, now: number): void {
    if (this.#photo) this.lookAway();
    this.#tracks = advance(this.#tracks, reading, now);
    this.table = steadyTable(this.#tracks);
  }

  seePhoto(reading: Reading): void {
    const { nextId } = this.#tracks;
    this.#tracks = { ...NO_TRACKS, nextId: nextId + reading.dice.length };
    this.table = photographedTable(reading, nextId);
    this.#photo = true;
    // Whoever takes a photo says that the dice in it are their new roll.
    this.#memory = { ...BLANK, resting: idsOf(this.table.dice) };
  }

  /** The same photo, read again for its cards. */
  seeCards({ cards }: Reading): void {
    if (this.table) this.table = { ...this.table, cards };
  }

  /** Anything may happen unseen, so the next dice are not taken for a roll unasked. */
  lookAway(): void {
    this.table = this.#memory = undefined;
    this.#photo = false;
  }

  /** Call it after each picture and after each change in the game, so that nothing tapped in is entered again. */
  advise(position: Position, deck: readonly Safe[]): Advice {
    const { table } = this;
    const { state, draft } = position;
    const memory = this.#remember(position);
    if (table && state.phase === 'reveal') {
      const { cards, certain } = interpretCards(state, table, deck);
      return { ...NO_ADVICE, cards, move: certain ? { kind: 'reveal', cards } : undefined };
    }
    if (!table || !memory) return NO_ADVICE;
    const spot = this.#side && asideSpot(table, this.#side);
    const roll = interpretRoll(state, draft, table, memory, spot);
    if (roll.kind === 'pick-first') memory.overtaken = true;
    if (roll.kind === 'wait' && table.settled) memory.resting = idsOf(table.dice);
    const move: Move | undefined = roll.kind === 'roll' ? { kind: 'roll', faces: roll.dice.map(faceOf) } : undefined;
    return { roll, move, cards: [], asideSpot: spot };
  }

  #remember(position: Position): DiceMemory | undefined {
    const { table } = this;
    const { state, events } = position;
    const rolls = rollsIn(events).length;
    const gained = rolls - this.#rolls;
    this.#rolls = rolls;
    if (!table) return undefined;
    const firstSight = table.settled && table.dice.length + table.cards.length > 0;
    // Dice that are in the picture while it is being taken for the cards may be anything.
    const forCards = state.phase === 'reveal' && (rolls === 0 || this.#photo);
    if (forCards || (this.#memory ? gained !== 0 : firstSight)) {
      // Dice that are still settling count too: a quick player taps the roll in before the camera has it.
      const ids = idsOf([...table.dice, ...this.#tracks.dice.filter((track) => track.missed === 0)]);
      this.#memory = { ...BLANK, ids, entered: !!this.#memory && gained > 0 };
      if (state.aside.length === 0 || !this.#side) this.#side = sideForAside(table);
    }
    if (this.#memory && !this.#photo) {
      this.#memory.faces = facesLying(position);
      this.#memory.asideOutOfView ||= table.settled && table.dice.length === 0 && table.cards.length > 0;
    }
    return this.#memory;
  }
}
