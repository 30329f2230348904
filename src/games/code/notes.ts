import * as v from 'valibot';
import { sameName } from '../../core/players.ts';
import { nameSchema, wholeSchema } from '../../core/record.ts';

export const RIVALS = [1, 2, 3, 4, 5, 6, 7] as const;

const tallySchema = v.array(v.object({ name: nameSchema, wins: wholeSchema }));

/** How the last practice game was set up, and the wins of games with real cards. */
export const notesSchema = v.object({
  name: v.fallback(v.optional(nameSchema), undefined),
  rivals: v.fallback(v.picklist(RIVALS), 2),
  gentle: v.fallback(v.boolean(), false),
  hints: v.fallback(v.boolean(), true),
  tally: v.fallback(tallySchema, []),
});

export type Notes = v.InferOutput<typeof notesSchema>;
export type Tally = Notes['tally'];

export const isTallied = (tally: Tally, name: string): boolean => tally.some((row) => sameName(row.name, name));

/** Adds the player too, if they are new. */
export const withWins = (tally: Tally, name: string, wins: number): Tally =>
  isTallied(tally, name)
    ? tally.map((row) => (sameName(row.name, name) ? { ...row, wins: Math.max(0, row.wins + wins) } : row))
    : [...tally, { name, wins: Math.max(0, wins) }];

export const withoutPlayer = (tally: Tally, name: string): Tally => tally.filter((row) => !sameName(row.name, name));
