import { maxBy, sumBy, zip } from 'es-toolkit';
import type { Scene, SceneDie } from '../../src/app/games/code-knacker/demo/scene.ts';
import { distance, middleOf, type Shift } from '../../src/core/geometry.ts';
import { without } from '../../src/core/lists.ts';
import type { SeenDie } from '../../src/core/reading/reading.ts';
import { sameSafe, type Safe } from '../../src/games/code-knacker/rules/card.ts';
import type { Face } from '../../src/games/code-knacker/rules/events.ts';
import { rollsIn } from '../../src/games/code-knacker/moves/moves.ts';
import { applyAll } from '../../src/games/code-knacker/log/replay.ts';
import { isForced, start, type State } from '../../src/games/code-knacker/rules/state.ts';
import type { PlayedGame } from '../players/play-game.ts';
import type { Truth } from '../players/truth.ts';

// What a player who has been watching the table would say.

/** In pixels: how far a phone in the hand may have swayed since it read a die. */
const SWAY = 60;

/** The die that lies where one was seen. */
export function realDie({ box }: SeenDie, scene: Scene, pose: Shift): SceneDie | undefined {
  const away = (die: SceneDie): number => distance(pose(die.at), middleOf(box));
  const nearest = maxBy(scene.dice, (die) => -away(die));
  return nearest && away(nearest) < SWAY ? nearest : undefined;
}

/** The faces of the last roll, if any of these dice lies where it fell in it. */
export function rollOf(dice: readonly SceneDie[], game: PlayedGame, now: number): Face[] | undefined {
  const { rolled, events } = game.truthAt(now);
  const thrownAt = game.rollTimes.findLast((ms) => ms <= now) ?? 0;
  // A die that bounced off the table counts where it was put back.
  const fell = game.sceneAt(Math.min(now, game.fetchings.find(([from]) => from === thrownAt)?.[1] ?? thrownAt)).dice;
  const isOfIt = ({ id, at }: SceneDie): boolean =>
    rolled.includes(id) && fell.some((die) => die.id === id && distance(die.at, at) < 40);
  return dice.some(isOfIt) ? rollsIn(events).at(-1)?.faces : undefined;
}

/** How much two codes have in common, for knowing a card that was misread. */
export const likeness = ({ code }: Safe, other: Safe): number =>
  Array.from(code).filter((digit, place) => digit === other.code[place]).length -
  Math.abs(code.length - other.code.length);

export function winnerOf(safe: Safe, { state }: Truth): number | undefined {
  const turn = state.turns.findLast(({ cracked }) =>
    cracked.some((other) => sameSafe(other, safe) || other.code === safe.code),
  );
  return turn && !isForced(turn) ? turn.player : undefined;
}

/** The game as it stood before its last roll. */
export function beforeLastRoll({ state, events }: Truth): State {
  const roll = events.findLastIndex(({ type }) => type === 'roll');
  return applyAll(start(state.loot.length), events.slice(0, Math.max(0, roll)));
}

/** Yes takes one tap. Before it, a player with other safes takes one, and so does each safe that is wrong. */
export function tapsToCount(shown: State['loot'], real: State['loot']): number {
  const wrong = zip(shown, real).map(([one, other]) => without(one, other).length + without(other, one).length);
  return 1 + sumBy(wrong, (count) => count + Math.sign(count));
}
