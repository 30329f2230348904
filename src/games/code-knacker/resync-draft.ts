import { at } from '../../core/lists.ts';
import { COVERED } from '../../core/reading.ts';
import type { Card } from './card.ts';
import { VALUES, type GameEvent } from './events.ts';
import { pileLeft, tableIsRight, withTurn, type TableAsSeen } from './follow/table-is-right.ts';
import type { Move } from './moves.ts';
import type { Award } from './state.ts';

/** A card that left the table. One that came and went unseen has no code. */
export interface Gone {
  code?: string;
  value: number;
  winner?: number;
}

/** The table as the camera saw it, and what the players have added since, until they set the game to it. */
export interface ResyncDraft {
  table: TableAsSeen;
  gone: Gone[];
  /** Cards that a solo player has discarded meanwhile. */
  discarded: number;
}

export const resyncDraft = (table: TableAsSeen): ResyncDraft => ({ table, gone: table.gone, discarded: 0 });

const wonIn = ({ gone }: ResyncDraft): Award[] =>
  gone.flatMap(({ winner, value }) => (winner === undefined ? [] : { player: winner, value }));

export const pileIn = (draft: ResyncDraft): number => pileLeft(draft.table, wonIn(draft)) - draft.discarded;

/** The pile can neither fall below nothing nor hold cards that are elsewhere. */
export function withPile(draft: ResyncDraft, change: 1 | -1): ResyncDraft {
  const possible = change < 0 ? pileIn(draft) > 0 : draft.discarded > 0;
  return possible ? { ...draft, discarded: draft.discarded - change } : draft;
}

export const withPlayer = (draft: ResyncDraft, player: number): ResyncDraft => ({
  ...draft,
  table: withTurn(draft.table, player),
});

export const withUnseenWin = (draft: ResyncDraft): ResyncDraft => ({
  ...draft,
  gone: [...draft.gone, { value: at(VALUES, 0), winner: draft.table.player }],
});

export const withGone = (draft: ResyncDraft, index: number, change: Partial<Gone>): ResyncDraft => ({
  ...draft,
  gone: draft.gone.with(index, { ...at(draft.gone, index), ...change }),
});

/** A card `typed` in full with another code is another card, so somebody may have won the one that the game had there. */
export function withCard(draft: ResyncDraft, slot: number, card: Card, typed: boolean): ResyncDraft {
  const { table, gone } = draft;
  const old = table.display[slot];
  const left = typed && old && old.code !== card.code && table.state.display.some((known) => known?.code === old.code);
  return { ...draft, table: { ...table, display: table.display.with(slot, card) }, gone: left ? [...gone, old] : gone };
}

/** A card with a digit that nobody has named yet. The game cannot take it. */
export function unreadSlot({ table }: ResyncDraft): number | undefined {
  const slot = table.display.findIndex((card) => card?.code.includes(COVERED));
  return slot < 0 ? undefined : slot;
}

export const resyncMove = (draft: ResyncDraft, entered: readonly GameEvent[]): Move =>
  tableIsRight(draft.table, entered, wonIn(draft), pileIn(draft));
