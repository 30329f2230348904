import type { Result } from '#core/result.ts';
import type { State } from './state.ts';

/** Why an event is refused. The codes are part of what `knacker replay` prints. */
export type Rule =
  | 'game-over'
  | 'not-over'
  | 'display-full'
  | 'reveal-first'
  | 'roll-first'
  | 'keep-first'
  | 'dice-count'
  | 'keep-at-least-one'
  | 'die-not-rolled'
  | 'no-such-place'
  | 'digit-mismatch'
  | 'digit-covered'
  | 'no-such-card'
  | 'marker-count'
  | 'scores-only'
  | 'not-scores-only'
  | 'no-such-player'
  | 'no-such-win'
  | 'no-cards-left'
  | 'paused'
  | 'not-paused'
  | 'not-their-turn'
  | 'turn-under-way'
  | 'too-few-players'
  | 'player-away'
  | 'already-playing'
  | 'game-has-begun'
  | 'deck-size'
  | 'cards-on-screen'
  | 'daily-safe';

export type Applied = Result<State, Rule>;
