import { sum } from '../../../core/lists.ts';
import type { GameEvent } from '../events.ts';
import { apply } from '../rules.ts';
import { start, type State } from '../state.ts';

export interface Step {
  before: State;
  event: GameEvent;
  after: State;
}

/** For events that the rules have already accepted. */
export function* stepsOf(seats: number, events: readonly GameEvent[]): Generator<Step> {
  let before = start(seats);
  for (const [index, event] of events.entries()) {
    const after = apply(before, event);
    if (!after.ok) throw new Error(`Event ${index} is refused: ${after.reason}`);
    yield { before, event, after: after.value };
    before = after.value;
  }
}

/** Everyone's scores at the start and after each turn, or after each card while only scores are kept. */
export function scoreSteps(seats: number, events: readonly GameEvent[]): number[][] {
  const scores = [start(seats).loot.map(sum)];
  for (const { before, event, after } of stepsOf(seats, events)) {
    const goesOn = event.type === 'award' || after.turns.length > before.turns.length;
    scores[goesOn ? scores.length : scores.length - 1] = after.loot.map(sum);
  }
  return scores;
}
