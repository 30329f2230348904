import { isCracked } from './card.ts';
import { emptySlots, isSolo, type Ending, type State } from './state.ts';

/** Opens the next turn once the display is full. A solo player first discards the top card. */
export function beginTurn(state: State): State {
  if (emptySlots(state) > 0) return { ...state, phase: 'reveal' };
  if (!isSolo(state) || state.turns.length === 0) return { ...state, phase: 'roll' };
  const discard = Math.min(1, state.pile);
  const pile = state.pile - discard;
  return { ...state, phase: 'roll', pile, discarded: state.discarded + discard, lastTurn: pile === 0 };
}

export function endTurn(state: State, ending: Ending): State {
  const { player, rolled, aside } = state;
  const cracked = state.display.filter(isCracked).map(({ code, value }) => ({ code, value }));
  const won = ending === 'nothing-fits' ? [] : cracked.map((safe) => safe.value);
  const cleared: State = {
    ...state,
    player: (player + 1) % state.loot.length,
    display: state.display.map((card) => (isCracked(card) ? null : card)),
    pile: state.pile + cracked.length - won.length,
    loot: state.loot.map((values, seat) => (seat === player ? [...values, ...won] : values)),
    rolled: [],
    aside: [],
    turns: [...state.turns, { player, ending, cracked, lastRoll: rolled, aside }],
  };
  return state.lastTurn || emptySlots(cleared) > cleared.pile ? { ...cleared, phase: 'over' } : beginTurn(cleared);
}
