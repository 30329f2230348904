import type { Database } from './database.ts';

/** What outlasts any one game. */
export type HouseholdKey = 'settings' | 'deck' | 'lesson';

export const loadItem = (database: Database, key: HouseholdKey): Promise<unknown> =>
  database.run((db) => db.get('household', key));

export async function saveItem(database: Database, key: HouseholdKey, value: unknown): Promise<void> {
  await database.run((db) => db.put('household', value, key));
}
