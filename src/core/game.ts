import type { GenericSchema } from 'valibot';
import type { Result } from './result.ts';

export interface Outcome {
  over: boolean;
  scores: number[];
  /** Empty until the game is over. */
  winners: number[];
}

/** A game's rules. They know no clock, no randomness and no prose: a refusal is a stable code. */
export interface Game<State, Event, Rule extends string = string> {
  id: string;
  seats: { min: number; max: number };
  /** Says whether an event is well formed. Whether it is legal is for `apply`. */
  event: GenericSchema<unknown, Event>;
  start(seats: number): State;
  apply(state: State, event: Event): Result<State, Rule>;
  outcome(state: State): Outcome;
  /** Where the game stands, as `knacker replay` prints it. */
  report(state: State): object;
  /** The chances of the player's next move, for a game and a position that have any. */
  odds?(state: State): object | undefined;
}
