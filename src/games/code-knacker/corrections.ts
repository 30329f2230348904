import { without } from '../../core/lists.ts';
import { accept, refuse } from '../../core/result.ts';
import type { Card } from './card.ts';
import { SLOTS, type EventOf } from './events.ts';
import type { Applied } from './rule-codes.ts';
import { CARDS, DICE, emptySlots, isOutOfDice, isSolo, isWin, type State } from './state.ts';

const miscounted = (card: Card | null): boolean => !!card && card.covered.length !== card.code.length;

/** Not between a roll and its keep: the roll was judged against the card as it stood. */
export function correct(state: State, { card, code, value, covered }: EventOf<'correct'>): Applied {
  if (state.phase === 'keep') return refuse('keep-first');
  if (!state.display[card]) return refuse('no-such-card');
  if (miscounted({ code, value, covered })) return refuse('marker-count');
  return accept({ ...state, display: state.display.with(card, { code, value, covered }) });
}

/** Gives a past turn's cards to the player who really won them. Later turns stay as they are. */
export function reassign(state: State, { turn: index, player }: EventOf<'reassign'>): Applied {
  const turn = state.turns[index];
  if (!turn || !isWin(turn)) return refuse('no-such-win');
  if (!state.loot[player]) return refuse('no-such-player');
  const values = turn.cracked.map((safe) => safe.value);
  const loot = state.loot
    .map((own, seat) => (seat === turn.player ? without(own, values) : own))
    .map((own, seat) => (seat === player ? [...own, ...values] : own));
  return accept({ ...state, loot, turns: state.turns.with(index, { ...turn, player }) });
}

/** The present turn is somebody else's. Play goes on round the table from them. */
export function handOver(state: State, { player }: EventOf<'hand-over'>): Applied {
  if (!state.loot[player]) return refuse('no-such-player');
  return state.seating.includes(player) ? accept({ ...state, player }) : refuse('player-away');
}

/** The table is right: the game takes over its cards, its turn and what was won meanwhile. */
export function resync(state: State, { display, pile, player, aside, won }: EventOf<'resync'>): Applied {
  if ([player, ...won.map((card) => card.player)].some((seat) => !state.loot[seat])) return refuse('no-such-player');
  if (!state.seating.includes(player)) return refuse('player-away');
  if (display.some(miscounted)) return refuse('marker-count');
  const loot = state.loot.map((own, seat) => [
    ...own,
    ...won.flatMap((card) => (card.player === seat ? card.value : [])),
  ]);
  const next: State = { ...state, display, pile, player, aside, loot, rolled: [] };
  const empty = emptySlots(next);

  const turnIsOver = empty > 0 || aside.length > DICE || isOutOfDice(aside);
  if (aside.length > 0 && turnIsOver) return refuse('dice-count');
  const discarded = CARDS - pile - (SLOTS - empty) - loot.flat().length;
  if (discarded < 0) return refuse('no-cards-left');
  const phase = empty > pile ? 'over' : empty > 0 ? 'reveal' : aside.length > 0 ? 'decide' : 'roll';
  return accept({ ...next, discarded, phase, lastTurn: isSolo(state) && pile === 0 });
}
