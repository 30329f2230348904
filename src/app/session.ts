import { redo, step, undo } from '../core/history.ts';
import { stillValid, type Draft } from '../games/code-knacker/draft.ts';
import type { GameEvent } from '../games/code-knacker/events.ts';
import { afterMove, type Move } from '../games/code-knacker/moves.ts';
import type { State } from '../games/code-knacker/state.ts';
import type { Position } from '../table/follower.ts';
import { NOWHERE, type GameStore } from './game-store.ts';
import { Observable } from './observable.ts';
import { newGame, openGame, type OpenGame, type SavedGame } from './saved-game.ts';

/** Picks a move for the position as it is when its turn comes, which may be after a save still under way. */
export type Choice = Move | ((state: State, draft: Draft) => Move | undefined);

/** The running game. Each step is judged by the rules, then saved, and only then shown. */
export class Session extends Observable {
  game: SavedGame;
  state: State;
  /** Storage has failed, and the game goes on in memory. */
  unsaved = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: GameStore,
    { game, state }: OpenGame,
  ) {
    super();
    this.game = game;
    this.state = state;
  }

  /** A game that is stored nowhere and teaches the household nothing, as for a demonstration. */
  static unstored(players: string[], events: GameEvent[] = []): Session {
    const opened = openGame(newGame(players, events, Date.now()));
    if (!opened.ok) throw new Error(`Cannot start a game: ${opened.reason.rule}`);
    return new Session(NOWHERE, opened.value);
  }

  get position(): Position {
    return { state: this.state, events: this.game.events, draft: this.game.draft };
  }

  /** Resolves to whether the move was made. */
  play(choice: Choice): Promise<boolean> {
    return this.#advance((game) => {
      const move = typeof choice === 'function' ? choice(this.state, game.draft) : choice;
      return move && { ...game, ...step(game, afterMove(game, move), move) };
    });
  }

  undo(): Promise<boolean> {
    return this.#advance((game) => (game.undo.length > 0 ? { ...game, ...undo(game) } : undefined));
  }

  redo(): Promise<boolean> {
    return this.#advance((game) => (game.redo.length > 0 ? { ...game, ...redo(game) } : undefined));
  }

  /** Takes over what another window has played meanwhile. */
  async catchUp(): Promise<void> {
    const stored = openGame(await this.store.load(this.game.id));
    if (stored.ok && stored.value.game.revision > this.game.revision) this.#show(stored.value);
  }

  #advance(change: (game: SavedGame) => SavedGame | undefined): Promise<boolean> {
    const run = async (): Promise<boolean> => {
      const next = openGame(change(this.game));
      return next.ok && this.#save(next.value);
    };
    return (this.#queue = this.#queue.then(run, run));
  }

  async #save({ game: changed, state }: OpenGame): Promise<boolean> {
    const game: SavedGame = {
      ...changed,
      draft: stillValid(state, changed.draft),
      revision: changed.revision + 1,
      updatedAt: Date.now(),
      status: state.phase === 'over' ? 'over' : 'playing',
    };
    const saved = await this.store.save(game, this.game);
    if (saved === 'overtaken') {
      await this.catchUp();
      return false;
    }
    this.unsaved = saved === 'failed';
    this.#show({ game, state });
    return true;
  }

  #show({ game, state }: OpenGame): void {
    this.game = game;
    this.state = state;
    this.changed();
  }
}
