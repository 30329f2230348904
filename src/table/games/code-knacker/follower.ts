import { at } from '#core/lists.ts';
import type { Answer } from '#games/code-knacker/follow/asking/answers.ts';
import { tableAsSeen } from '#games/code-knacker/follow/asking/table-as-seen.ts';
import type { TableAsSeen } from '#games/code-knacker/follow/asking/table-is-right.ts';
import { withoutRoll } from '#games/code-knacker/follow/asking/taps.ts';
import { NO_FINDINGS, type Findings } from '#games/code-knacker/follow/findings.ts';
import { answered, follow, type Following, type Setting } from '#games/code-knacker/follow/follower.ts';
import type { Move, Position } from '#games/code-knacker/moves/moves.ts';
import { cardsOnScreen, type State } from '#games/code-knacker/rules/state.ts';
import type { TableLoop } from '#table/loop.ts';

/** Whether a tap has ended the game before the camera could ask what it had to. The screen's own cards need no count. */
export const endsInDoubt = (state: State, { question }: Findings): boolean =>
  state.phase === 'over' && !cardsOnScreen(state) && !!question;

/** The loop's last step: from the steady table to what to enter, ask or point out. */
export class Follower {
  #following: Following | undefined;

  constructor(private readonly loop: TableLoop) {}

  /** Call it after each picture and after each change in the game, so that nothing tapped in is entered again. */
  follow(position: Position, setting: Setting): Findings {
    if (!this.loop.table) return NO_FINDINGS;
    this.#following = follow(this.#following, this.loop.table, position, setting);
    return this.#following?.findings ?? NO_FINDINGS;
  }

  answer(answer: Answer): void {
    this.#following &&= answered(this.#following, answer);
  }

  /** The move that takes back the latest roll, with the keep and the stop that were only inferred from it. */
  noRoll(position: Position): Move {
    return this.#following ? withoutRoll(this.#following.beam, position) : { kind: 'no-roll' };
  }

  get tableAsSeen(): TableAsSeen | undefined {
    const following = this.loop.table && this.#following;
    return following && tableAsSeen(at(following.beam.accounts, 0), following.evidence);
  }
}
