import * as v from 'valibot';
import type { History } from '../core/history.ts';
import { parseRecord, RECORD_FORMAT, replay, type Fault, type GameRecord } from '../core/record.ts';
import { accept, refuse, type Result } from '../core/result.ts';
import type { Draft } from '../games/code-knacker/draft.ts';
import type { GameEvent } from '../games/code-knacker/events.ts';
import { codeKnacker } from '../games/code-knacker/game.ts';
import type { Move } from '../games/code-knacker/moves.ts';
import type { State } from '../games/code-knacker/state.ts';
import type { GameRow } from '../storage/database.ts';

/** A record, plus what it takes to resume exactly: the draft, undo and redo. */
export interface SavedGame extends GameRow, GameRecord<GameEvent>, History<GameEvent, Draft, Move> {
  startedAt: number;
}

export interface OpenGame {
  game: SavedGame;
  state: State;
}

const list = v.array(v.unknown());
const steps = v.array(v.object({ label: v.object({ kind: v.string() }), from: v.number(), events: list, draft: list }));
const resumable = v.object({ id: v.string(), revision: v.number(), draft: list, undo: steps, redo: steps });

export function openGame(stored: unknown): Result<OpenGame, Fault> {
  const record = parseRecord(stored);
  if (!record.ok) return record;
  if (!v.is(resumable, stored)) return refuse({ rule: 'malformed-record' });
  const state = replay(codeKnacker, record.value);
  return state.ok ? accept({ game: stored as SavedGame, state: state.value }) : state;
}

export function newGame(players: string[], events: GameEvent[], now: number): SavedGame {
  return {
    id: `${now.toString(36)}-${Math.random().toString(36).slice(2, 8)}`,
    revision: 0,
    status: 'untouched',
    startedAt: now,
    updatedAt: now,
    format: RECORD_FORMAT,
    game: codeKnacker.id,
    players,
    events,
    draft: [],
    undo: [],
    redo: [],
  };
}

export const recordOf = ({ format, game, players, events }: SavedGame): GameRecord => ({
  format,
  game,
  players,
  events,
});
