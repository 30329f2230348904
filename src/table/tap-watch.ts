import type { SteadyTable } from '../core/reading.ts';
import { agreement } from '../games/code-knacker/follow/taps.ts';
import { afterMove, type Move, type Play, type Position } from '../games/code-knacker/moves.ts';

/** The players have changed the game, from this. */
export interface Tap {
  before: Position;
}

const samePlay = (one: Play, other: Play): boolean =>
  one.events.length === other.events.length &&
  (one.events === other.events || agreement(one.events, other.events) === one.events.length) &&
  (one.draft === other.draft || JSON.stringify(one.draft) === JSON.stringify(other.draft));

const takesBack = (before: Play, now: Play): boolean =>
  agreement(before.events, now.events) === now.events.length &&
  (now.events.length < before.events.length || now.draft.length < before.draft.length);

/** Tells what the players do to the game from what the camera has entered. */
export class TapWatch {
  /** The game when it was last noted. */
  position: Position | undefined;
  /** What the camera's last move would make of it. */
  #expected: Play | undefined;
  /** What a player has taken back is not entered again while the table stays as it has been since this time. */
  #heldBack: number | undefined;

  note(position: Position, table: SteadyTable | undefined): Tap | undefined {
    const [before, expected] = [this.position, this.#expected];
    [this.position, this.#expected] = [position, undefined];
    if (!before || samePlay(position, before) || (expected && samePlay(position, expected))) return undefined;
    this.#heldBack = takesBack(before, position) ? table?.since : undefined;
    return { before };
  }

  /** The move, unless it would enter again what was just taken back. */
  allow<Kind extends Move>(move: Kind | undefined, table: SteadyTable): Kind | undefined {
    if (!move || !this.position || this.#heldBack === table.since) return undefined;
    this.#expected = afterMove(this.position, move);
    return move;
  }

  release(): void {
    this.#heldBack = undefined;
  }
}
