import * as v from 'valibot';
import { sameName, seat, welcome, withId, type Player } from '../core/players.ts';
import { checkRecord, type Fault, type Checked } from '../core/record.ts';
import { accept, refuse, type Result } from '../core/result.ts';
import { summarise, timeSchema, type Summary } from '../core/summary.ts';
import { sameSafe } from '../games/code-knacker/card.ts';
import { games } from '../games/all.ts';
import { gameIds, loadGames } from '../storage/games.ts';
import type { Archive } from './archive.ts';
import { afterImport } from './backup-due.ts';
import { readBackup, type Backup } from './backup-file.ts';
import { batches, GAMES_AT_ONCE, type OnProgress } from './batches.ts';
import type { Household, Imported } from './household.ts';
import { contentId, newId } from './ids.ts';
import { checkStored, playerIdsSchema, type StoredGame } from './saved-game.ts';

interface Arrival {
  game: StoredGame;
  summary: Summary;
}

/** What an import would do. Nothing has been written yet. */
export interface ImportPlan {
  added: Arrival[];
  /** Games that are here, and further along in the file. */
  continued: Arrival[];
  /** How many of `added` went another way here. Both are kept. */
  differing: number;
  duplicates: number;
  unreadable: Backup['unreadable'];
  /** All who arrive, and those of them who are not here yet. */
  players: Player[];
  newPlayers: Player[];
  newCards: Backup['deck'];
  /** The dice taught here are never replaced. */
  teaching: Backup['lesson'] | undefined;
  keepsOwnTeaching: boolean;
  /** Only for a device without games, which is being restored. */
  settings: Backup['settings'];
  imported: Imported;
}

const orNothing = <Schema extends v.GenericSchema>(schema: Schema) => v.fallback(v.optional(schema), undefined);

/** Another program may use these names for something else, so what does not fit is ignored like any extra field. */
const extrasSchema = v.object({
  id: orNothing(v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/))),
  startedAt: orNothing(timeSchema),
  updatedAt: orNothing(timeSchema),
  practice: v.fallback(v.boolean(), false),
  playerIds: orNothing(playerIdsSchema),
  draft: v.unknown(),
});

/** The events without extra fields and with their keys in one order, so that they can be compared as text. */
const plainEvents = ({ rules, record }: Checked): unknown[] =>
  record.events.map((event) => v.parse(rules.event, event));

function compare(arriving: Arrival, stored: unknown): 'same' | 'behind' | 'ahead' | 'differs' {
  const { game, summary } = arriving;
  const checked = checkStored(stored);
  if (!checked.ok || checked.value.game.game !== game.game) return 'differs';
  const events = plainEvents(checked.value);
  const shared = Math.min(events.length, game.events.length);
  if (JSON.stringify(events.slice(0, shared)) === JSON.stringify(game.events.slice(0, shared))) {
    return game.events.length === events.length ? 'same' : game.events.length > shared ? 'ahead' : 'behind';
  }
  // Saved midway, before a step that was later taken back.
  return !summary.over && game.updatedAt < checked.value.game.updatedAt ? 'behind' : 'differs';
}

class Planner {
  readonly plan: Omit<ImportPlan, 'imported'>;
  /** Games that are here already, just as the file has them. */
  readonly #same: Summary[] = [];
  /** The games that this plan will write, since a file may hold one twice. */
  readonly #planned = new Map<string, Arrival>();

  constructor(
    private readonly household: Household,
    private readonly here: { ids: Set<string>; summaries: Summary[] },
    { players, deck, lesson: teaching, settings, unreadable }: Backup,
  ) {
    const untaught = household.teaching.value.adopted.length === 0;
    this.plan = {
      ...{ added: [], continued: [], differing: 0, duplicates: 0, newPlayers: [], players },
      unreadable: unreadable.filter(({ id }) => !here.ids.has(id)),
      newCards: deck.filter((safe) => !household.deck.value.some((known) => sameSafe(known, safe))),
      teaching: untaught && teaching.adopted.length > 0 ? teaching : undefined,
      keepsOwnTeaching: !untaught && teaching.adopted.length > 0,
      settings: here.summaries.length === 0 ? settings : undefined,
    };
  }

  async consider(entry: unknown, checked: Checked, fileTime: number): Promise<void> {
    const { id, practice, playerIds, draft, ...times } = v.parse(extrasSchema, { draft: [], ...(entry as object) });
    const record = { ...checked.record, events: plainEvents(checked) };
    const { updatedAt = times.startedAt ?? fileTime, startedAt = updatedAt } = times;
    const status = checked.rules.outcome(checked.state).over ? 'over' : 'playing';
    const extras = { revision: 1, status, startedAt, updatedAt, practice, playerIds, draft } as const;
    const game: StoredGame = { ...record, ...extras, id: id ?? (await contentId(record)) };
    const arriving = { game, summary: summarise(game, checked) };

    const stored = await this.#stored(game.id);
    const verdict = stored ? compare(arriving, stored) : 'new';
    if (verdict === 'differs') game.id = await contentId(record);
    const known =
      verdict === 'same' ||
      verdict === 'behind' ||
      (verdict === 'differs' && (await this.#stored(game.id)) !== undefined) ||
      (id === undefined && (await this.#wasPlayedHere(arriving)));
    if (verdict === 'same') this.#same.push(arriving.summary);
    if (known) {
      this.plan.duplicates++;
      return;
    }

    const replaced = verdict === 'ahead' ? (stored as StoredGame) : undefined;
    if (replaced) game.revision = replaced.revision + Number(!this.#planned.has(game.id));
    this.#seat(game, replaced);
    this.plan.differing += Number(verdict === 'differs');
    this.#planned.set(game.id, { game, summary: summarise(game, checked) });
  }

  finish(): ImportPlan {
    const { value } = this.household.players;
    const newPlayers = welcome(value, this.plan.players).filter(({ id }) => !withId(value, id));
    const planned = [...this.#planned.values()];
    const isHere = ({ game }: Arrival): boolean => this.here.ids.has(game.id);
    return {
      ...this.plan,
      newPlayers,
      added: planned.filter((one) => !isHere(one)),
      continued: planned.filter(isHere),
      imported: afterImport(this.household, this.here.summaries, [
        ...this.#same,
        ...planned.map(({ summary }) => summary),
      ]),
    };
  }

  async #stored(id: string): Promise<unknown> {
    if (this.#planned.has(id) || !this.here.ids.has(id)) return this.#planned.get(id)?.game;
    return (await loadGames(this.household.database, [id]))[0];
  }

  /** A record without an id is known by its players and its events. */
  async #wasPlayedHere(arriving: Arrival): Promise<boolean> {
    const scores = ({ seats }: Summary): string => seats.map(({ score }) => score).join();
    for (const summary of this.here.summaries.filter((one) => scores(one) === scores(arriving.summary))) {
      const stored = await this.#stored(summary.id);
      if (compare(arriving, stored) !== 'same') continue;
      const names = (index: number): unknown[] => [summary.seats[index]?.name, (stored as StoredGame).players[index]];
      const matches = (name: string, index: number): boolean => names(index).some((one) => sameName(String(one), name));
      if (arriving.game.players.every(matches)) return true;
    }
    return false;
  }

  #seat(game: StoredGame, replaced: StoredGame | undefined): void {
    const known = replaced?.playerIds ?? game.playerIds ?? [];
    const all = [...this.household.players.value, ...this.plan.players];
    const { playerIds, newcomers } = seat(all, game.players, known, newId);
    game.playerIds = playerIds;
    this.plan.players.push(...newcomers);
  }
}

/** Reads a record or a backup and compares it with what is here. Rejects if storage cannot be read. */
export async function planImport(
  household: Household,
  archive: Archive,
  file: File,
  onProgress?: OnProgress,
): Promise<Result<ImportPlan, Fault>> {
  const backup = await readBackup(file);
  if (!backup.ok) return backup;
  await archive.refresh();
  const here = { ids: new Set(await gameIds(household.database)), summaries: archive.games ?? [] };
  const planner = new Planner(household, here, backup.value);
  const entries = [...backup.value.games.entries()];
  for (const batch of batches(entries, GAMES_AT_ONCE)) {
    for (const [index, entry] of batch) {
      const checked = checkRecord(games, entry);
      if (!checked.ok) return refuse(backup.value.single ? checked.reason : { ...checked.reason, game: index });
      await planner.consider(entry, checked.value, Math.max(0, file.lastModified));
      onProgress?.(index / entries.length);
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  return accept(planner.finish());
}
