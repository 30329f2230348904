import type { Box, Size } from './geometry.ts';

export const SEEN_FACES = [1, 2, 3, 4, 5, 6, 'chip'] as const;
export type SeenFace = (typeof SEEN_FACES)[number];

/** Stands in a seen code for a digit under a marker. */
export const COVERED = 'x';

export interface SeenDie {
  face: SeenFace;
  /** The app may act on it without asking. */
  sure: boolean;
  box: Box;
}

export interface SeenCard {
  code: string;
  value: number;
  sure: boolean;
  /** Sure of everything but perhaps the value, which is enough to say what fits. */
  codeSure: boolean;
  /** One box for each place, in the reading order of the upright card. */
  digits: Box[];
}

/** What one picture shows. Boxes are in that picture's pixels. */
export interface Reading extends Size {
  dice: SeenDie[];
  cards: SeenCard[];
}

export interface RestingDie extends SeenDie {
  /** Stays the same for as long as the die lies where it is, however the camera moves. */
  id: number;
}

/** What several pictures in a row agree on. */
export interface SteadyTable extends Reading {
  dice: RestingDie[];
  /** No die has come, gone or moved for a moment. */
  settled: boolean;
}
