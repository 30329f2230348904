import { distance, middleOf } from '../../src/core/geometry.ts';
import type { Scene } from '../../src/app/demo/scene.ts';
import { best, holds } from '../../src/core/lists.ts';
import type { RestingDie } from '../../src/core/reading.ts';
import { sameSafe, type Safe } from '../../src/games/code-knacker/card.ts';
import type { Face } from '../../src/games/code-knacker/events.ts';
import { applyAll } from '../../src/games/code-knacker/replay.ts';
import { isForced, start, type State, type Turn } from '../../src/games/code-knacker/state.ts';
import type { Truth } from '../players/truth.ts';

// What a player who has been watching the table would say.

/** The faces of these dice, if they are all of the last roll and no others. */
export function facesIfRoll(dice: readonly RestingDie[], scene: Scene, { rolled }: Truth): Face[] | undefined {
  const real = dice.flatMap(({ box }) => {
    const nearest = best(scene.dice, ({ at }) => -distance(at, middleOf(box)));
    return nearest && distance(nearest.at, middleOf(box)) < 40 ? nearest : [];
  });
  const ids = real.map(({ id }) => id);
  return real.length === dice.length && ids.length === rolled.length && holds(ids, rolled)
    ? real.map(({ face }) => face)
    : undefined;
}

/** The turn at whose end a card last left the table. */
export const turnOf = (safe: Safe | undefined, { state }: Truth): Turn | undefined =>
  state.turns.findLast(({ cracked }) => cracked.some((other) => safe && sameSafe(other, safe)));

export function winnerOf(safe: Safe | undefined, truth: Truth): number | undefined {
  const turn = turnOf(safe, truth);
  return turn && !isForced(turn) ? turn.player : undefined;
}

/** A win that was announced under the wrong name. */
export function misnamedWin({ turns }: State, truth: Truth): { turn: number; player: number } | undefined {
  for (let turn = Math.max(0, turns.length - 3); turn < turns.length; turn++) {
    const won = turns[turn] as Turn;
    const player = isForced(won) ? undefined : winnerOf(won.cracked[0], truth);
    if (player !== undefined && player !== won.player) return { turn, player };
  }
  return undefined;
}

/** Whether the last roll was the first of its turn. */
export function beganTurn({ state, events }: Truth): boolean {
  const before = events.slice(
    0,
    events.findLastIndex(({ type }) => type === 'roll'),
  );
  return applyAll(start(state.loot.length), before).phase === 'roll';
}
