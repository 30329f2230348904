import { accept, refuse, type Result } from '../core/result.ts';
import type { GameEvent } from '../games/code-knacker/events.ts';
import { dropUntouchedGames, latestGames, loadGame, saveGame } from '../storage/games.ts';
import { DeviceStore } from './game-store.ts';
import type { Household } from './household.ts';
import { newGame, openGame, type OpenGame } from './saved-game.ts';
import { Session } from './session.ts';

const SHOWN_UNFINISHED = 3;

export type OpenFault = 'missing' | 'newer' | 'damaged';

/** Starts games and takes them down again. */
export class Shelf {
  /** Held on to, so that a game that could not be saved survives a visit to another screen. */
  #current: Session | undefined;

  constructor(private readonly household: Household) {}

  async start(players: string[], scoresOnly: boolean): Promise<Session> {
    const events: GameEvent[] = scoresOnly ? [{ type: 'scores-only' }] : [];
    const opened = openGame(newGame(players, events, Date.now()));
    if (!opened.ok) throw new Error(`Cannot start a game: ${opened.reason.rule}`);
    const session = new Session(new DeviceStore(this.household), opened.value);
    try {
      await dropUntouchedGames(this.household.database);
      await saveGame(this.household.database, session.game);
    } catch {
      session.unsaved = true;
    }
    return (this.#current = session);
  }

  async open(id: string): Promise<Result<Session, OpenFault>> {
    if (this.#current?.game.id === id) {
      await this.#current.catchUp();
      return accept(this.#current);
    }
    const stored = await loadGame(this.household.database, id).catch(() => undefined);
    if (stored === undefined) return refuse('missing');
    const opened = openGame(stored);
    if (!opened.ok) return refuse(opened.reason.rule === 'newer-format' ? 'newer' : 'damaged');
    return accept((this.#current = new Session(new DeviceStore(this.household), opened.value)));
  }

  async unfinished(): Promise<OpenGame[]> {
    const stored = await latestGames(this.household.database, 'playing', SHOWN_UNFINISHED).catch(() => []);
    const games = stored.map(openGame).flatMap((opened) => (opened.ok ? [opened.value] : []));
    const held = this.#current?.unsaved && this.#current.game.status === 'playing' ? this.#current : undefined;
    return held ? [held, ...games.filter(({ game }) => game.id !== held.game.id)] : games;
  }
}
