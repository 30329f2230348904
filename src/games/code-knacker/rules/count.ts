import { at, without } from '#core/lists.ts';
import { accept, refuse } from '#core/result.ts';
import type { EventOf } from './events.ts';
import type { Applied } from './rule-codes.ts';
import { CARDS, cardsOnScreen, isWin, type State } from './state.ts';

type Loot = State['loot'];

/** The values that `one` has beyond `other`, each with its player. */
const beyond = (one: Loot, other: Loot): { player: number; value: number }[] =>
  one.flatMap((values, player) => without(values, other[player] ?? []).map((value) => ({ player, value })));

/** Everybody has cards of the same values, in whatever order. */
export const sameLoot = (one: Loot, other: Loot): boolean =>
  beyond(one, other).length + beyond(other, one).length === 0;

/** Nobody knows which of several such cards it was. One that was entered by hand goes first, then the latest. */
function struckOut(state: State, { player, value }: { player: number; value: number }): State {
  const award = state.awards.findLastIndex((one) => one.player === player && one.value === value);
  if (award >= 0) return { ...state, awards: state.awards.with(award, { player: null, value }) };
  const index = state.turns.findLastIndex(
    (turn) => turn.player === player && isWin(turn) && turn.cracked.some((safe) => safe.value === value),
  );
  const turn = at(state.turns, index);
  const card = turn.cracked.findLastIndex((safe) => safe.value === value);
  return { ...state, turns: state.turns.with(index, { ...turn, cracked: turn.cracked.toSpliced(card, 1) }) };
}

/** After the game, the players have counted the safes in front of them. Those overrule the wins that were entered. */
export function count(state: State, { loot }: EventOf<'count'>): Applied {
  if (state.phase !== 'over') return refuse('not-over');
  if (cardsOnScreen(state)) return refuse('cards-on-screen');
  if (loot.length !== state.loot.length) return refuse('no-such-player');
  if (loot.flat().length > CARDS) return refuse('no-cards-left');
  const struck = beyond(state.loot, loot).reduce(struckOut, state);
  return accept({ ...struck, loot, awards: [...struck.awards, ...beyond(loot, state.loot)] });
}
