import { at } from '#core/lists.ts';
import { RECORD_FORMAT, type GameRecord } from '#core/record.ts';
import { agreement } from '#games/code-knacker/follow/asking/taps.ts';
import { NO_FINDINGS, type Findings } from '#games/code-knacker/follow/findings.ts';
import type { Setting } from '#games/code-knacker/follow/follower.ts';
import { codeKnacker } from '#games/code-knacker/game.ts';
import { stillValid } from '#games/code-knacker/moves/draft.ts';
import { afterMove, type Move, type Position } from '#games/code-knacker/moves/moves.ts';
import type { GameEvent } from '#games/code-knacker/rules/events.ts';
import { apply } from '#games/code-knacker/rules/rules.ts';
import { start, type State } from '#games/code-knacker/rules/state.ts';
import { TableLoop } from '#table/loop.ts';
import { endsInDoubt, Follower } from './follower.ts';

/** The loop with a game that is kept in memory, where the app has one that is stored and drawn. */
export class Scorekeeper {
  readonly loop = new TableLoop();
  readonly follower = new Follower(this.loop);
  position: Position;
  findings: Findings = NO_FINDINGS;
  /** Before each event, and after the last. */
  #states: State[];

  constructor(
    private readonly players: string[],
    private readonly setting: Setting,
  ) {
    this.position = { state: start(players.length), events: [], draft: [] };
    this.#states = [this.position.state];
  }

  get record(): GameRecord<GameEvent> {
    return { format: RECORD_FORMAT, game: codeKnacker.id, players: this.players, events: this.position.events };
  }

  /** Enters what the latest picture or answer means for the game. Like the app, it stops looking at the result. */
  keepUp(): Findings {
    if (this.position.state.phase === 'over') return (this.findings = NO_FINDINGS);
    this.findings = this.follower.follow(this.position, this.setting);
    return this.findings.move && this.play(this.findings.move) ? this.keepUp() : this.findings;
  }

  endsInDoubt(): boolean {
    return endsInDoubt(this.position.state, this.follower.follow(this.position, this.setting));
  }

  /** Whether the rules allow the move. */
  play(move: Move): boolean {
    const { events, draft } = afterMove(this.position, move);
    const from = agreement(events, this.position.events);
    const states = this.#states.slice(0, from + 1);
    for (const event of events.slice(from)) {
      const next = apply(at(states, -1), event);
      if (!next.ok) return false;
      states.push(next.value);
    }
    const state = at(states, -1);
    [this.#states, this.position] = [states, { events, draft: stillValid(state, draft), state }];
    return true;
  }
}
