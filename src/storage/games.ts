import type { Database, GameRow } from './database.ts';

const withStatus = (status: GameRow['status']): IDBKeyRange =>
  IDBKeyRange.bound([status, -Infinity], [status, Infinity]);

export const loadGame = (database: Database, id: string): Promise<unknown> => database.run((db) => db.get('games', id));

/** Resolves once the game is on disk, or to false if another window has saved that revision first. */
export function saveGame(database: Database, game: GameRow): Promise<boolean> {
  return database.run(async (db) => {
    const { store, done } = db.transaction('games', 'readwrite', { durability: 'strict' });
    const write = async (): Promise<boolean> => {
      const first = ((await store.get(game.id))?.revision ?? -1) < game.revision;
      if (first) await store.put(game);
      return first;
    };
    const [saved] = await Promise.all([write(), done]);
    return saved;
  });
}

/** The latest first. */
export function latestGames(database: Database, status: GameRow['status'], most: number): Promise<unknown[]> {
  return database.run(async (db) => {
    const games: unknown[] = [];
    for await (const { value } of db.transaction('games').store.index('byStatus').iterate(withStatus(status), 'prev')) {
      if (games.push(value) === most) break;
    }
    return games;
  });
}

/** Games that were set up and never played are not worth keeping. */
export function dropUntouchedGames(database: Database): Promise<void> {
  return database.run(async (db) => {
    for (const id of await db.getAllKeysFromIndex('games', 'byStatus', withStatus('untouched')))
      await db.delete('games', id);
  });
}
