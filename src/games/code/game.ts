import type { Game, Outcome } from '../../core/game.ts';
import { eventSchema, type GameEvent } from './events.ts';
import { apply, start, type Rule, type State } from './state.ts';

const outcome = ({ table: { phase, hands, winner } }: State): Outcome => ({
  over: phase === 'over',
  // CODE has a winner and no points.
  scores: hands.map(() => 0),
  winners: winner === undefined ? [] : [winner],
});

function report(state: State): object {
  const { over, winners } = outcome(state);
  const { player, numbers, hands, direction, penalty, stock } = state.table;
  return { over, player, top: numbers.at(-1) ?? null, hands, winners, direction, penalty, pile: stock };
}

export const code: Game<State, GameEvent, Rule> = {
  id: 'code',
  seats: { min: 2, max: 8 },
  event: eventSchema,
  start,
  apply,
  outcome,
  report,
};
