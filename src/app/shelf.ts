import { accept, refuse, type Result } from '../core/result.ts';
import type { KeptGame } from '../core/summary.ts';
import { dropUntouchedGames, idsWithStatus, loadGames } from '../storage/games.ts';
import { Archive } from './archive.ts';
import { DeviceStore } from './game-store.ts';
import type { Household } from './household.ts';
import { newGame, openGame, whyUnreadable, type OpenGame, type Unreadable } from './saved-game.ts';
import { Session } from './session.ts';

const SHOWN_UNFINISHED = 3;

export type OpenFault = 'missing' | Unreadable;

/** Starts games and takes them down again. */
export class Shelf {
  readonly archive: Archive;
  /** The last game opened, and any that could not be saved, which so survive a visit to another screen. */
  #sessions: Session[] = [];

  constructor(private readonly household: Household) {
    const { database } = household;
    this.archive = new Archive(household, {
      unsaved: () => this.unsaved.map(({ game }) => game),
      release: (id) => (this.#sessions = this.#sessions.filter(({ game }) => game.id !== id)),
    });
    database.watch(() => {
      if (!database.trouble) for (const session of this.#sessions) void session.catchUp();
    });
  }

  /** The games that are only in memory, and would be lost with this page. */
  get unsaved(): Session[] {
    return this.#sessions.filter(({ unsaved, game }) => unsaved && game.status !== 'untouched');
  }

  /** A name that is no saved player's yet makes a new one. */
  async start(players: string[], scoresOnly: boolean, { practice = false } = {}): Promise<Session> {
    const { game, state } = newGame(players, scoresOnly ? [{ type: 'scores-only' }] : [], practice);
    const opened = { game: { ...game, playerIds: await this.household.players.seat(game) }, state };
    const store = new DeviceStore(this.household, game);
    const session = new Session(store, opened);
    await dropUntouchedGames(this.household.database).catch(() => undefined);
    session.unsaved = (await store.save(opened, game)) !== 'saved';
    return this.#hold(session);
  }

  /** The same players in the same seats, playing in the same way. */
  rematch(game: KeptGame): Promise<Session> {
    const [first] = game.events as ({ type: string } | undefined)[];
    return this.start(this.household.players.named(game).players, first?.type === 'scores-only', game);
  }

  async open(id: string): Promise<Result<Session, OpenFault>> {
    const held = this.#sessions.find(({ game }) => game.id === id);
    if (held) {
      await held.catchUp();
      return accept(held);
    }
    const { database } = this.household;
    const [stored] = await loadGames(database, [id]).catch(() => []);
    if (stored === undefined) return refuse(database.trouble === 'newer' ? 'newer' : 'missing');
    const opened = this.#opened(stored);
    if (!opened.ok) return opened;
    return accept(this.#hold(new Session(new DeviceStore(this.household, opened.value.game), opened.value)));
  }

  /** The latest few. The history lists them all. */
  async unfinished(): Promise<OpenGame[]> {
    const { database } = this.household;
    const { unsaved } = this;
    const games: OpenGame[] = unsaved.filter(({ game }) => game.status === 'playing');
    for (const id of await idsWithStatus(database, 'playing').catch(() => [])) {
      if (games.length >= SHOWN_UNFINISHED) break;
      const opened = this.#opened((await loadGames(database, [id]).catch(() => []))[0]);
      if (opened.ok && !unsaved.some(({ game }) => game.id === id)) games.push(opened.value);
    }
    return games;
  }

  #opened(stored: unknown): Result<OpenGame, Unreadable> {
    const opened = openGame(stored);
    if (!opened.ok) return refuse(whyUnreadable(opened.reason));
    return accept({ ...opened.value, game: this.household.players.named(opened.value.game) });
  }

  #hold(session: Session): Session {
    this.#sessions = [session, ...this.unsaved];
    return session;
  }
}
