import type { Card } from './cards.ts';
import type { GameEvent } from './events.ts';
import type { Turn } from './practice/view.ts';

/** A decision of the person in a practice game. */
export type Move = Turn | { kind: 'take'; from: number | null } | { kind: 'offer'; card: Card } | { kind: 'go-on' };

/** A move with the computer players' answers, so that one undo takes back both. */
export type PlayedMove = Move & { events: GameEvent[] };

/** The draft: your gift card lies on the table, and becomes an event once you have chosen among the open cards. */
export type Laid = 'gift';
