import { at, holds } from '../../src/core/lists.ts';
import { facesOf } from '../../src/games/code-knacker/draft.ts';
import type { Face, GameEvent } from '../../src/games/code-knacker/events.ts';
import { applyAll } from '../../src/games/code-knacker/replay.ts';
import { DICE, start } from '../../src/games/code-knacker/state.ts';
import type { Sitting } from './sitting.ts';

export interface SureMisread {
  ms: number;
  /** By a marker that no die of the misread roll fits, or by play going on after its forced end. */
  contradicted: boolean;
  /** The app asked or pointed something out before the next turn's first dice were set aside. */
  announced: boolean;
}

function isContradicted(seats: number, events: readonly GameEvent[], index: number, faces: Face[]): boolean {
  const [keep, next] = [events[index + 1], events[index + 2]];
  if (keep?.type !== 'keep') return false;
  if (
    !holds(
      faces,
      facesOf(keep.dice).filter((face) => face !== 'chip'),
    )
  )
    return true;
  const misread = applyAll(start(seats), [...events.slice(0, index), { type: 'roll', faces }]);
  return misread.phase !== 'keep' && next?.type === 'roll' && next.faces.length < DICE;
}

/** Notes each roll that is entered with a die read surely but wrongly, and whether the app comes to say so. */
export class MisreadWatch {
  readonly #rolls = new Map<number, SureMisread & { turns: number; open: boolean }>();

  get all(): SureMisread[] {
    return [...this.#rolls.values()];
  }

  readonly onFrame = ({ game, camera, findings, position }: Sitting, ms: number): void => {
    const { events, state, rolled } = game.truthAt(ms);
    const [last, index] = [events.at(-1), events.length - 1];
    if (last?.type === 'roll' && !this.#rolls.has(index) && rolled.some((id) => camera.misreads.get(id)?.sure)) {
      const faces = rolled.map(
        (id, die) => (camera.misreads.get(id)?.sure && camera.misreads.get(id)?.face) || at(last.faces, die),
      );
      const contradicted = isContradicted(game.players.length, game.events, index, faces);
      // A die may also be misread only once it has been moved, which leaves its roll alone.
      const entered = position.events.at(-1);
      if (entered?.type === 'roll' && entered.faces.length === faces.length && holds(entered.faces, faces))
        this.#rolls.set(index, { ms, contradicted, announced: false, turns: state.turns.length, open: true });
    }
    for (const misread of this.#rolls.values()) {
      misread.open &&= state.turns.length === misread.turns || last?.type !== 'keep' || state.phase !== 'decide';
      misread.announced ||= misread.open && !!(findings.mismatch ?? findings.question ?? findings.reread);
    }
  };
}
