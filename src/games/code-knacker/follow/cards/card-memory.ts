import type { Box } from '#core/geometry.ts';
import type { RestingCard } from '#core/reading/reading.ts';

/** When a card was seen that had gone before the camera first looked. */
export const NEVER = -Infinity;

/** What the camera has seen of the card in a slot. */
export interface CardMemory {
  /** The card in the present picture. */
  seen: RestingCard | undefined;
  seenAt: number;
  spot: Box;
  digits: Box[];
  /** The chance of its digits as they show now, if they are not those that were first read. */
  fit: number;
  /** Its digits as they were first read, which the players or the deck may have corrected. */
  readAs: string;
  /** For each place, the chance of a marker when it was last seen, and the highest since the last roll. */
  markers: number[];
  laid: number[];
  missingSince?: number;
  /** When it was cleared of its markers, taken away or replaced. */
  leftAt?: number;
  /** Another card lies on its spot. */
  supplanted?: boolean;
  /** It was entered without being read surely. */
  doubtful?: boolean;
}

export const isLeaving = (memory: CardMemory | undefined): boolean => memory?.leftAt !== undefined;

export const isGone = (memory: CardMemory | undefined): boolean => isLeaving(memory) && !memory?.seen;
