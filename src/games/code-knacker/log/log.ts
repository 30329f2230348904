import { range, sum } from 'es-toolkit';
import { at } from '#core/lists.ts';
import type { Draft } from '../moves/draft.ts';
import type { Face, GameEvent } from '../rules/events.ts';
import { start, stayingAside, type State, type Turn } from '../rules/state.ts';
import { endsTurn, gameAsPlayed, withHindsight } from './hindsight.ts';
import { changesOf, type Change } from './replay.ts';

export interface Snapshot {
  state: State;
  draft: Draft;
}

/** An event, and the table as it looked at that moment: a turn's last step still shows its dice and cracked cards. */
export interface LoggedStep extends Snapshot {
  event: GameEvent;
  /** The places in `state.awards` of the cards that it entered by hand. */
  awards: number[];
}

export interface LoggedTurn {
  /** Its place in `state.turns`. */
  index: number;
  /** The place of its first event in the record. */
  from: number;
  player: number;
  /** From the refill that came before it. */
  steps: LoggedStep[];
  /** Missing while it is being played, if its end was never seen, and for what follows a drop to scores only. */
  end: Turn | undefined;
}

function snapshotOf(change: Change): Snapshot {
  const { before, event, after } = change;
  if (event.type === 'keep') return { state: before, draft: event.dice };
  if (event.type === 'roll')
    return { state: { ...before, phase: 'keep', rolled: event.faces, aside: stayingAside(before) }, draft: [] };
  return { state: endsTurn(change) ? before : after, draft: [] };
}

const stepOf = (change: Change): LoggedStep => ({
  event: change.event,
  awards: range(change.before.awards.length, change.after.awards.length),
  ...snapshotOf(change),
});

/** The turns of a record, as far as the rules accept it. */
export function gameLog(seats: number, events: readonly GameEvent[]): LoggedTurn[] {
  let logged = 0;
  return gameAsPlayed(seats, events).map(({ player, changes }) => {
    const from = logged;
    logged += changes.length;
    const { before, after } = at(changes, -1);
    return {
      index: before.turns.length,
      from,
      player,
      steps: changes.map(stepOf),
      end: after.turns[before.turns.length],
    };
  });
}

/** The last step of the last finished turn. */
export function lastTurnEnd(seats: number, events: readonly GameEvent[]): LoggedStep | undefined {
  let since: Change[] = [];
  for (const change of changesOf(seats, events)) {
    if (endsTurn(change)) since = [change];
    else if (since.length > 0) since.push(change);
  }
  const end = withHindsight(since)[0]?.changes[0];
  return end && stepOf(end);
}

/** Each roll of a turn, with the faces that were set aside from it. */
export function rollsOf({ steps }: LoggedTurn): { rolled: Face[]; kept: Face[] }[] {
  const played = steps.filter(({ event }) => event.type === 'roll' || event.type === 'keep');
  return played.flatMap(({ event }, index) =>
    event.type === 'roll' ? { rolled: event.faces, kept: played[index + 1]?.draft.map((die) => die.face) ?? [] } : [],
  );
}

/** Everyone's scores at the start, after each turn, and after cards were won outside any. */
export function scoreSteps(seats: number, events: readonly GameEvent[]): number[][] {
  const inPlay = ({ awards }: State): number => awards.filter(({ player }) => player !== null).length;
  const steps = gameAsPlayed(seats, events)
    .flatMap(({ changes }) => changes)
    .filter((change) => endsTurn(change) || inPlay(change.after) > inPlay(change.before));
  return [start(seats), ...steps.map(({ after }) => after)].map(({ loot }) => loot.map(sum));
}
