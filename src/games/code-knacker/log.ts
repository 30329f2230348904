import { range, sum } from '../../core/lists.ts';
import type { Draft } from './draft.ts';
import type { Face, GameEvent } from './events.ts';
import { changesOf } from './replay.ts';
import { start, stayingAside, type State, type Turn } from './state.ts';

/** A position to draw. */
export interface Snapshot {
  state: State;
  draft: Draft;
}

/** An event, and the table as it looked at that moment: a turn's last step still shows its dice and cracked cards. */
export interface LoggedStep extends Snapshot {
  event: GameEvent;
}

export interface LoggedTurn {
  /** Its place in `state.turns`. */
  index: number;
  player: number;
  /** From the refill that came before it. */
  steps: LoggedStep[];
  /** Missing while it is being played, and for what follows a drop to scores only. */
  end: Turn | undefined;
}

function snapshotOf(before: State, event: GameEvent, after: State): Snapshot {
  if (event.type === 'keep') return { state: before, draft: event.dice };
  if (event.type === 'roll')
    return { state: { ...before, phase: 'keep', rolled: event.faces, aside: stayingAside(before) }, draft: [] };
  return { state: after.turns.length > before.turns.length ? before : after, draft: [] };
}

/** The turns of a record, as far as the rules accept it. */
export function gameLog(seats: number, events: readonly GameEvent[]): LoggedTurn[] {
  const turns: LoggedStep[][] = [];
  let state = start(seats);
  for (const { before, event, after } of changesOf(seats, events)) {
    (turns[before.turns.length] ??= []).push({ event, ...snapshotOf(before, event, after) });
    state = after;
  }
  return turns.flatMap((steps, index) => {
    const end = state.turns[index];
    return { index, player: end?.player ?? state.player, steps, end };
  });
}

/** The table at the moment when the last finished turn ended. */
export const lastTurnEnd = (seats: number, events: readonly GameEvent[]): Snapshot | undefined =>
  gameLog(seats, events)
    .findLast((turn) => turn.end)
    ?.steps.at(-1);

/** Each roll of a turn, with the faces that were set aside from it. */
export function rollsOf({ steps }: LoggedTurn): { rolled: Face[]; kept: Face[] }[] {
  const played = steps.filter(({ event }) => event.type === 'roll' || event.type === 'keep');
  return played.flatMap(({ event }, index) =>
    event.type === 'roll' ? { rolled: event.faces, kept: played[index + 1]?.draft.map((die) => die.face) ?? [] } : [],
  );
}

/** The places in `state.awards` of the cards that a step entered by hand. */
export function awardsIn({ event, state }: LoggedStep): number[] {
  const count = event.type === 'resync' ? event.won.length : Number(event.type === 'award');
  return range(count).map((index) => state.awards.length - count + index);
}

/** Everyone's scores at the start and after each turn, or after each card while only scores are kept. */
export function scoreSteps(seats: number, events: readonly GameEvent[]): number[][] {
  const scores = [start(seats).loot.map(sum)];
  for (const { before, event, after } of changesOf(seats, events)) {
    const goesOn = event.type === 'award' || after.turns.length > before.turns.length;
    scores[goesOn ? scores.length : scores.length - 1] = after.loot.map(sum);
  }
  return scores;
}
