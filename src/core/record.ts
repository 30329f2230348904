import * as v from 'valibot';
import type { Game } from './game.ts';
import { accept, refuse, type Result } from './result.ts';

export const RECORD_FORMAT = 1;

/** The events are the only truth about a game: all else comes from replaying them. */
export interface GameRecord<Event = unknown> {
  format: typeof RECORD_FORMAT;
  game: string;
  players: string[];
  events: Event[];
}

export interface Fault {
  rule: string;
  /** The index of the event at fault. */
  event?: number;
  /** The field at fault and what it should hold. */
  detail?: string;
}

const recordSchema = v.object({
  format: v.literal(RECORD_FORMAT),
  game: v.string(),
  players: v.array(v.string()),
  events: v.array(v.unknown()),
});

function describe([issue]: [v.BaseIssue<unknown>, ...v.BaseIssue<unknown>[]]): string {
  const field = v.getDotPath(issue);
  return field ? `${field}: ${issue.message}` : issue.message;
}

export function parseRecord(data: unknown): Result<GameRecord, Fault> {
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(RECORD_FORMAT)) }), data)) {
    return refuse({ rule: 'newer-format' });
  }
  const parsed = v.safeParse(recordSchema, data);
  return parsed.success ? accept(parsed.output) : refuse({ rule: 'malformed-record', detail: describe(parsed.issues) });
}

export function replay<State, Event>(
  game: Game<State, Event>,
  { players, events }: Pick<GameRecord, 'players' | 'events'>,
): Result<State, Fault> {
  const { min, max } = game.seats;
  if (players.length < min || players.length > max) return refuse({ rule: 'player-count', detail: `${min}-${max}` });
  let state = game.start(players.length);
  for (const [index, event] of events.entries()) {
    const parsed = v.safeParse(game.event, event);
    if (!parsed.success) return refuse({ rule: 'malformed-event', event: index, detail: describe(parsed.issues) });
    const next = game.apply(state, parsed.output);
    if (!next.ok) return refuse({ rule: next.reason, event: index });
    state = next.value;
  }
  return accept(state);
}
