import type { GameEvent } from './events.ts';
import { apply } from './rules.ts';
import type { State } from './state.ts';

/** For events that the caller knows to be legal. */
export function applyAll(state: State, events: readonly GameEvent[]): State {
  return events.reduce((before, event) => {
    const after = apply(before, event);
    if (!after.ok) throw new Error(`The rules refuse ${JSON.stringify(event)}: ${after.reason}`);
    return after.value;
  }, state);
}
