import { remember, safesMet } from '../games/code-knacker/deck.ts';
import { loadGame, saveGame } from '../storage/games.ts';
import type { Household } from './household.ts';
import type { SavedGame } from './saved-game.ts';

/** `overtaken`: another window has saved that step first. */
export type SaveResult = 'saved' | 'overtaken' | 'failed';

/** Where a running game is kept. */
export interface GameStore {
  save(game: SavedGame, before: SavedGame): Promise<SaveResult>;
  /** Resolves to undefined if the game cannot be had. */
  load(id: string): Promise<unknown>;
}

/** For a game that is only shown, and leaves no trace. */
export const NOWHERE: GameStore = {
  save: () => Promise.resolve('saved'),
  load: () => Promise.resolve(undefined),
};

/** Keeps games on this device, and remembers the cards met in them. */
export class DeviceStore implements GameStore {
  constructor(private readonly household: Household) {}

  async save(game: SavedGame, before: SavedGame): Promise<SaveResult> {
    const saved = await saveGame(this.household.database, game).catch(() => 'failed' as const);
    if (!saved) return 'overtaken';
    const [was, now] = [safesMet(game.players.length, before.events), safesMet(game.players.length, game.events)];
    const { deck } = this.household;
    if (JSON.stringify(was) !== JSON.stringify(now)) await deck.set(remember(deck.value, was, now));
    return saved === 'failed' ? 'failed' : 'saved';
  }

  load(id: string): Promise<unknown> {
    return loadGame(this.household.database, id).catch(() => undefined);
  }
}
