import type { Code, Face, Row } from './dice.ts';

/** A round in which each answer can be reasoned out, and which ends with one code left. */
export const LESSON_SECRET: Code = [5, 1, 6, 3];

export const LESSON_ATTEMPTS: { rolled: Face[]; row: Row }[] = [
  { rolled: [4, 2, 2, 6], row: [4, null, null, null] },
  { rolled: [3, 6, 1, 4], row: [6, 1, null, null] },
  { rolled: [2, 3, 5, 6], row: [null, null, 6, 3] },
];
