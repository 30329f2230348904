import type { Progress } from '#core/history.ts';
import { at, without } from '#core/lists.ts';
import type { Card } from '../rules/card.ts';
import type { EventOf, Face, GameEvent } from '../rules/events.ts';
import { isWin, nextPlayer, type State } from '../rules/state.ts';
import { afterDraft, type Draft } from './draft.ts';
import { withFamilyMove, type FamilyMove } from './family-moves.ts';

export type WinCorrection = EventOf<'revalue' | 'correct-award'>;

/** One thing that a player does, by a tap or in front of the camera. It is also what undo takes back. */
export type Move =
  | { kind: 'reveal'; cards: { slot: number; card: Card }[] }
  | { kind: 'roll'; faces: Face[] }
  | { kind: 'pick'; draft: Draft; face: Face; putBack: boolean }
  | { kind: 'stop' }
  | { kind: 'out-of-dice'; draft: Draft }
  | { kind: 'correct-roll'; faces: Face[] }
  | { kind: 'correct-card'; slot: number; card: Card }
  | { kind: 'seen'; from: number; events: GameEvent[]; draft: Draft }
  | { kind: 'no-roll'; from?: number; draft?: Draft }
  | { kind: 'reassign'; turn: number; player: number; next?: number; midRoll: boolean }
  | { kind: 'correct-win'; event: WinCorrection }
  | { kind: 'resync'; from: number; events: GameEvent[]; draft?: Draft }
  | { kind: 'scores-only' }
  | { kind: 'award'; player: number; value: number }
  | { kind: 'finish'; stopping?: boolean }
  | { kind: 'count'; loot: number[][] }
  | FamilyMove;

export type Play = Progress<GameEvent, Draft>;

export interface Position extends Play {
  state: State;
}

export const rollsIn = (events: readonly GameEvent[]): EventOf<'roll'>[] =>
  events.filter((event) => event.type === 'roll');

const correction = (card: number, { code, value, covered }: Card): GameEvent => ({
  type: 'correct',
  card,
  code,
  value,
  covered,
});

/** A card may come with markers on it, when the app joins a game that has begun. */
function turnUp(slot: number, card: Card): GameEvent[] {
  const reveal: GameEvent = { type: 'reveal', code: card.code, value: card.value };
  return card.covered.includes(true) ? [reveal, correction(slot, card)] : [reveal];
}

/** The events and draft that a move leads to. The rules judge them afterwards. */
export function afterMove({ events, draft }: Play, move: Move): Play {
  const kept: GameEvent[] = draft.length > 0 ? [{ type: 'keep', dice: draft }] : [];
  const then = (...added: GameEvent[]): Play => ({ events: [...events, ...kept, ...added], draft: [] });
  // A correction goes in before a roll or a stop just made, so that it is judged again.
  const before = (...types: string[]): number => events.length - Number(types.includes(events.at(-1)?.type ?? ''));

  switch (move.kind) {
    case 'reveal':
      return then(...move.cards.flatMap(({ slot, card }) => turnUp(slot, card)));
    case 'roll':
      return then({ type: 'roll', faces: move.faces });
    case 'pick':
      return { events, draft: move.draft };
    case 'out-of-dice':
      return { events: [...events, { type: 'keep', dice: move.draft }], draft: [] };
    case 'correct-roll':
      return { events: [...events.slice(0, before('roll')), { type: 'roll', faces: move.faces }], draft };
    case 'correct-card':
      return { events: events.toSpliced(before('roll', 'stop'), 0, correction(move.slot, move.card)), draft };
    case 'seen':
    case 'resync':
      return { events: [...events.slice(0, move.from), ...move.events], draft: move.draft ?? [] };
    case 'no-roll':
      return { events: events.slice(0, move.from ?? before('roll')), draft: move.draft ?? [] };
    case 'reassign': {
      const { turn, player, next } = move;
      const order: GameEvent[] = next === undefined ? [] : [{ type: 'hand-over', player: next, turn }];
      // An open roll stays the last event. One that ended its turn was made before the order changed.
      const place = move.midRoll ? before('roll') : events.length;
      return { events: events.toSpliced(place, 0, { type: 'reassign', turn, player }, ...order), draft };
    }
    case 'correct-win':
      // No roll wins a card, so the last one stays last, where it can be corrected in its turn.
      return { events: events.toSpliced(before('roll'), 0, move.event), draft };
    case 'award':
      return then({ type: 'award', player: move.player, value: move.value });
    case 'stop':
    case 'scores-only':
      return then({ type: move.kind });
    case 'finish':
      return then(move.stopping ? { type: 'stop', final: true } : { type: 'finish' });
    case 'count':
      return then({ type: 'count', loot: move.loot });
    case 'family':
      return { events: withFamilyMove(events, move), draft };
  }
}

/** The move that makes `next` the draft. A fifth die that ends the turn leaves nothing open to change. */
export function pickMove(state: State, draft: Draft, next: Draft): Move {
  if (afterDraft(state, next).turns.length > state.turns.length) return { kind: 'out-of-dice', draft: next };
  const putBack = next.length < draft.length;
  const { face } = at(putBack ? without(draft, next) : next, -1);
  return { kind: 'pick', draft: next, face, putBack };
}

/**
 * Gives a win to someone else. The app had then lost count of the turns, and goes on from that player, unless a later win
 * or the players themselves have settled the order since.
 */
export function giveWin(state: State, turn: number, player: number): Move {
  const { turns, seating, phase, orderSetIn = 0 } = state;
  const latest = phase !== 'over' && orderSetIn <= turn && !turns.slice(turn + 1).some(isWin);
  const [from, to] = [seating.indexOf(at(turns, turn).player), seating.indexOf(player)];
  const next = latest && from >= 0 && to >= 0 ? nextPlayer(state, to - from + seating.length) : undefined;
  return { kind: 'reassign', turn, player, next, midRoll: phase === 'keep' };
}
