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
    return new Session(NOWHERE, newGame(players, events));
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

  /** Takes over what another window has played meanwhile, or tries again to store what could not be stored. */
  async catchUp(): Promise<void> {
    await this.#inTurn(() => (this.unsaved ? this.#save(this) : this.#follow()));
  }

  #advance(change: (game: SavedGame) => SavedGame | undefined): Promise<boolean> {
    return this.#inTurn(async () => {
      const next = openGame(change(this.game));
      if (!next.ok) return false;
      const { game: changed, state } = next.value;
      const game: SavedGame = {
        ...changed,
        draft: stillValid(state, changed.draft),
        revision: changed.revision + 1,
        updatedAt: Date.now(),
        status: state.phase === 'over' ? 'over' : 'playing',
      };
      return this.#save({ game, state });
    });
  }

  #inTurn(work: () => Promise<boolean>): Promise<boolean> {
    return (this.#queue = this.#queue.then(work, work));
  }

  async #save({ game, state }: OpenGame): Promise<boolean> {
    const result = await this.store.save({ game, state }, this.game);
    const [wasUnsaved, overtaken] = [this.unsaved, result === 'overtaken'];
    this.unsaved = result === 'failed';
    if (overtaken) await this.#follow(wasUnsaved);
    else this.#show({ game, state });
    return !overtaken;
  }

  async #follow(evenIfAlike = false): Promise<boolean> {
    const stored = await this.store.load();
    const mark = ({ revision, players }: SavedGame): string => JSON.stringify([revision, players]);
    const differs = stored !== undefined && (evenIfAlike || mark(stored.game) !== mark(this.game));
    if (differs) this.#show(stored);
    return differs;
  }

  #show({ game, state }: OpenGame): void {
    this.game = game;
    this.state = state;
    this.changed();
  }
}
