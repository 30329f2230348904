import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

const NAME = 'code-knacker-companion';
const VERSION = 1;

/** Storage needs to know no more of a game than this. */
export interface GameRow {
  id: string;
  /** Goes up by one with each save, so that two windows cannot overwrite each other. */
  revision: number;
  updatedAt: number;
  status: 'untouched' | 'playing' | 'over';
}

interface Schema extends DBSchema {
  games: { key: string; value: GameRow; indexes: { byStatus: [GameRow['status'], number] } };
  household: { key: string; value: unknown };
}

export type Connection = IDBPDatabase<Schema>;

export class Database {
  #connection: Promise<Connection> | undefined;

  constructor(readonly name = NAME) {}

  /** Phones drop the connection in the background, so work that fails is tried once more on a new one. */
  async run<Value>(work: (connection: Connection) => Promise<Value>): Promise<Value> {
    try {
      return await work(await this.#open());
    } catch {
      this.close();
      return work(await this.#open());
    }
  }

  close(): void {
    this.#connection?.then(
      (connection) => connection.close(),
      () => undefined,
    );
    this.#connection = undefined;
  }

  #open(): Promise<Connection> {
    return (this.#connection ??= openDB<Schema>(this.name, VERSION, {
      upgrade(connection) {
        connection.createObjectStore('games', { keyPath: 'id' }).createIndex('byStatus', ['status', 'updatedAt']);
        connection.createObjectStore('household');
      },
      blocking: () => this.close(),
    }));
  }
}
