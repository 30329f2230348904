import * as v from 'valibot';
import type { History } from '../core/history.ts';
import { describe, judge, RECORD_FORMAT, type Fault, type GameRecord, type Judged } from '../core/record.ts';
import { accept, refuse, type Result } from '../core/result.ts';
import { summarise, timeSchema, type KeptGame, type Summary } from '../core/summary.ts';
import { games } from '../games/all.ts';
import type { Draft } from '../games/code-knacker/draft.ts';
import type { GameEvent } from '../games/code-knacker/events.ts';
import { codeKnacker } from '../games/code-knacker/game.ts';
import type { Move } from '../games/code-knacker/moves.ts';
import type { State } from '../games/code-knacker/state.ts';
import type { GameRow } from '../storage/database.ts';
import { newId } from './ids.ts';

/** A stored game of any kind. */
export interface StoredGame extends GameRow, KeptGame {
  draft?: unknown;
}

/** A game of Code Knacker, with what it takes to resume exactly: the draft, undo and redo. */
export interface SavedGame extends GameRow, Omit<KeptGame, 'events'>, History<GameEvent, Draft, Move> {}

export interface OpenGame {
  game: SavedGame;
  state: State;
}

export type Unreadable = 'newer' | 'damaged';

export const playerIdsSchema = v.array(v.nullable(v.string()));

const storedSchema = v.object({
  id: v.string(),
  revision: v.number(),
  startedAt: timeSchema,
  updatedAt: timeSchema,
  practice: v.optional(v.boolean()),
  playerIds: v.optional(playerIdsSchema),
});

const list = v.array(v.unknown());
const steps = v.array(v.object({ label: v.object({ kind: v.string() }), from: v.number(), events: list, draft: list }));

/** Only a later version can have stored a game that this one does not know. */
export const whyUnreadable = ({ rule }: Fault): Unreadable =>
  rule === 'newer-format' || rule === 'unknown-game' ? 'newer' : 'damaged';

export function judgeStored(stored: unknown, known = games): Result<Judged & { game: StoredGame }, Fault> {
  const judged = judge(known, stored);
  if (!judged.ok) return judged;
  const row = v.safeParse(storedSchema, stored);
  if (!row.success) return refuse({ rule: 'malformed-record', detail: describe(row.issues) });
  return accept({ ...judged.value, game: stored as StoredGame });
}

/** Damage outside the events costs only the draft, undo or redo that it is in. */
export function openGame(stored: unknown): Result<OpenGame, Fault> {
  const judged = judgeStored(stored, [codeKnacker]);
  if (!judged.ok) return judged;
  const game = stored as SavedGame;
  const draft = v.is(codeKnacker.event, { type: 'keep', dice: game.draft }) ? game.draft : [];
  const [undo = [], redo = []] = [game.undo, game.redo].map((patches) => (v.is(steps, patches) ? patches : []));
  return accept({ game: { ...game, draft, undo, redo }, state: judged.value.state as State });
}

/** Throws if the rules refuse the players or the events. */
export function newGame(players: string[], events: GameEvent[], practice = false): OpenGame {
  const now = Date.now();
  const game: SavedGame = {
    id: newId(now),
    revision: 0,
    status: 'untouched',
    startedAt: now,
    updatedAt: now,
    practice,
    format: RECORD_FORMAT,
    game: codeKnacker.id,
    players,
    events,
    draft: [],
    undo: [],
    redo: [],
  };
  const opened = openGame(game);
  if (!opened.ok) throw new Error(`Cannot start a game: ${opened.reason.rule}`);
  return opened.value;
}

/** Undefined if the game does not replay. */
export function summaryOf(game: KeptGame): Summary | undefined {
  const judged = judge(games, game);
  return judged.ok ? summarise(game, judged.value) : undefined;
}

/** The id and the times let an import tell a game that it already has, and keep its date. */
export function recordOf(kept: KeptGame): GameRecord & Omit<KeptGame, 'playerIds'> {
  const { format, game, id, startedAt, updatedAt, practice, players, events } = kept;
  return { format, game, id, startedAt, updatedAt, ...(practice && { practice }), players, events };
}
