import type { Box } from '../core/geometry.ts';
import type { Reading, SteadyTable } from '../core/reading.ts';
import { asideSpot, sideForAside, type Side } from '../games/code-knacker/aside-spot.ts';
import type { Safe } from '../games/code-knacker/card.ts';
import { interpretCards, type NewCards } from '../games/code-knacker/interpret-cards.ts';
import { interpretRoll, type DiceMemory, type RollReading } from '../games/code-knacker/interpret-roll.ts';
import type { Move, Play } from '../games/code-knacker/moves.ts';
import { faceOf } from '../games/code-knacker/seen.ts';
import type { State } from '../games/code-knacker/state.ts';
import type { Face } from '../games/code-knacker/events.ts';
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

/** What the five dice showed after the last roll, as far as the game knows. */
function facesLying({ state }: Position): Face[] {
  const turn = state.turns.at(-1);
  return state.phase === 'keep' || !turn ? [...state.aside, ...state.rolled] : [...turn.aside, ...turn.lastRoll];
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
    this.#tracks = advance(this.#tracks, reading, now);
    this.table = steadyTable(this.#tracks);
    this.#photo = false;
  }

  seePhoto(reading: Reading): void {
    const { nextId } = this.#tracks;
    this.#tracks = { ...NO_TRACKS, nextId: nextId + reading.dice.length };
    this.table = photographedTable(reading, nextId);
    this.#photo = true;
    // Whoever takes a photo says that the dice in it are a new roll.
    this.#memory = { ids: [], faces: [], entered: true, asideOutOfView: false, overtaken: false };
  }

  /** The same photo, read again for its cards. */
  seeCards({ cards }: Reading): void {
    if (this.table) this.table = { ...this.table, cards };
  }

  /** Call it after each picture and after each change in the game, so that nothing tapped in is entered again. */
  advise(position: Position, deck: readonly Safe[]): Advice {
    const { table } = this;
    const { state, draft } = position;
    this.#remember(position);
    if (!table) return NO_ADVICE;
    if (state.phase === 'reveal') {
      const { cards, certain } = interpretCards(state, table, deck);
      return { ...NO_ADVICE, cards, move: certain ? { kind: 'reveal', cards } : undefined };
    }
    if (!this.#memory) return NO_ADVICE;
    const spot = this.#side && asideSpot(table, this.#side);
    const roll = interpretRoll(state, draft, table, this.#memory, spot);
    if (roll.kind === 'pick-first') this.#memory.overtaken = true;
    const move: Move | undefined = roll.kind === 'roll' ? { kind: 'roll', faces: roll.dice.map(faceOf) } : undefined;
    return { roll, move, cards: [], asideSpot: spot };
  }

  #remember(position: Position): void {
    const { table } = this;
    const rolls = position.events.filter((event) => event.type === 'roll').length;
    const rolledSince = rolls !== this.#rolls;
    this.#rolls = rolls;
    if (!table) return;
    if (this.#memory ? rolledSince : table.settled) {
      // Dice that are still settling count too: a quick player taps the roll in before the camera has it.
      const ids = [...table.dice, ...this.#tracks.dice.filter((track) => track.missed === 0)].map(({ id }) => id);
      this.#memory = {
        ids,
        faces: facesLying(position),
        entered: !!this.#memory,
        asideOutOfView: false,
        overtaken: false,
      };
      if (position.state.aside.length === 0 || !this.#side) this.#side = sideForAside(table);
    }
    if (!this.#memory || this.#photo) return;
    if (position.events.at(-1)?.type === 'roll') this.#memory.faces = facesLying(position);
    if (table.settled && table.dice.length === 0 && table.cards.length > 0) this.#memory.asideOutOfView = true;
  }
}
