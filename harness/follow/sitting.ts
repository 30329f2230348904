import type { Scene } from '../../src/app/demo/scene.ts';
import { holds, without } from '../../src/core/lists.ts';
import { replay } from '../../src/core/record.ts';
import { stillValid } from '../../src/games/code-knacker/draft.ts';
import type { Question } from '../../src/games/code-knacker/follow/interpret.ts';
import { nameOf } from '../../src/games/code-knacker/follow/mismatch.ts';
import { isPlain, tableIsRight } from '../../src/games/code-knacker/follow/table-is-right.ts';
import { codeKnacker } from '../../src/games/code-knacker/game.ts';
import { afterMove, giveWin, rollAs, type Move, type Position } from '../../src/games/code-knacker/moves.ts';
import { faceOf } from '../../src/games/code-knacker/seen.ts';
import { isSolo, SLOTS, start } from '../../src/games/code-knacker/state.ts';
import { Follower, NO_ADVICE, type Advice } from '../../src/table/follower.ts';
import type { PlayedGame } from '../players/play-game.ts';
import type { Truth } from '../players/truth.ts';
import { beganTurn, facesIfRoll, misnamedWin, turnOf, winnerOf } from './answers.ts';
import { SimulatedCamera } from './camera.ts';

/** How long something must have been on the screen before a player, busy with the game, taps it. */
export const NOTICE_MS = 2000;

export interface Options {
  misreads?: boolean;
  /** The players have marked the lid as the rolling area. */
  lid?: boolean;
  onFrame?: (sitting: Sitting, now: number) => void;
}

/** One simulated game in front of a follower, with players who answer truly and tap nothing else. */
export class Sitting {
  position: Position;
  advice: Advice = NO_ADVICE;
  /** What each tap after set-up was for. */
  readonly taps: string[] = [];
  readonly follower = new Follower();
  readonly camera: SimulatedCamera;
  #notice = { name: '', since: 0 };

  constructor(
    readonly game: PlayedGame,
    seed: number,
    private readonly options: Options = {},
  ) {
    this.position = { state: start(game.players.length), events: [], draft: [] };
    this.camera = new SimulatedCamera(seed, options.misreads ?? false);
  }

  get endsRight(): boolean {
    const [mine, real] = [this.position.state, this.game.truthAt(this.game.durationMs).state].map((state) =>
      JSON.stringify(codeKnacker.outcome(state)),
    );
    return mine === real;
  }

  play(): this {
    const { game, camera, options } = this;
    for (let now = 0; now < game.durationMs;) {
      const scene = game.sceneAt(now);
      const glimpse = camera.glimpse(scene, now);
      // Once the game is over, the app shows the result and no longer looks.
      if (this.position.state.phase !== 'over') {
        if (options.lid && now === 0) this.follower.markArea(scene.lid);
        this.follower.see(glimpse, now);
        this.advice = this.follower.advise(this.position, { deck: [] });
        if (this.advice.move) this.#make(this.advice.move);
      }
      options.onFrame?.(this, now);
      this.#react(scene, now);
      now += camera.gapAfter(glimpse);
    }
    return this;
  }

  #make(move: Move): void {
    const { events, draft } = afterMove(this.position, move);
    const state =
      events === this.position.events
        ? { ok: true as const, value: this.position.state }
        : replay(codeKnacker, { players: this.game.players, events });
    if (!state.ok) throw new Error(`The rules refuse a ${move.kind}: ${state.reason.rule}`);
    this.position = { events, draft: stillValid(state.value, draft), state: state.value };
    this.advice = NO_ADVICE;
  }

  #tap(why: string, count = 1): void {
    this.taps.push(...Array<string>(count).fill(why));
    this.#notice.name = '';
  }

  #react(scene: Scene, now: number): void {
    const { question, mismatch, cards, otherwise } = this.advice;
    const { state } = this.position;
    const name = [
      question?.kind,
      otherwise?.newTurn,
      mismatch && nameOf(mismatch),
      cards.map(({ card }) => card.code),
      state.loot.flat().length,
    ].join();
    if (name !== this.#notice.name) this.#notice = { name, since: now };
    if (now - this.#notice.since < NOTICE_MS) return;
    if (now > this.game.durationMs - NOTICE_MS && state.phase !== 'over' && !question)
      return this.#resync(this.game.truthAt(now), 'end');
    if (!question && !mismatch && cards.length === 0 && now - this.#notice.since > 2 * NOTICE_MS) return;
    const truth = this.game.truthAt(now);
    const win = misnamedWin(state, truth);
    const right = cards.every(({ card }) => truth.state.display.some((real) => real?.code === card.code));
    if (win) {
      this.#make(giveWin(state, win.turn, win.player));
      this.#tap('winner');
    } else if (question) this.#answer(question, scene, truth);
    else if (otherwise && isSolo(state)) {
      // Among several players a wrong turn shows at the next win. Alone it would miscount the discards.
      if (otherwise.newTurn !== beganTurn(truth)) return;
      this.follower.answer(otherwise.answer);
      this.#tap('turn');
    } else if (right && cards.length >= (state.turns.length === 0 ? SLOTS : 1)) {
      this.#make({ kind: 'reveal', cards });
      this.#tap('card', Number(state.turns.length > 0));
    } else if (mismatch && truth.agrees && this.game.truthAt(now - NOTICE_MS / 2).agrees)
      this.#resync(truth, mismatch.kind);
  }

  #answer(question: Question, scene: Scene, truth: Truth): void {
    if (question.kind === 'won-or-lost') {
      if (!turnOf(question.turn.cracked[0], truth)) return;
      this.follower.answer(winnerOf(question.turn.cracked[0], truth) === undefined ? question.lost : question.won);
      return this.#tap(question.kind);
    }
    if (question.kind === 'set-aside') {
      const real = truth.state.phase === 'keep' ? truth.state.aside : (truth.state.turns.at(-1)?.aside ?? []);
      const option = question.options.find(({ aside }) => aside.length === real.length && holds(aside, real));
      if (!option) return;
      this.follower.answer(option.answer);
      return this.#tap(question.kind);
    }
    const faces = facesIfRoll(question.dice, scene, truth);
    const entered = this.position.events.findLast((event) => event.type === 'roll');
    if (!faces || (truth.state.phase === 'decide' && entered && holds(entered.faces, faces))) return;
    const wrong = without(faces, question.dice.map(faceOf)).length;
    if (wrong === 0) this.follower.answer(question.yes);
    else this.#make(rollAs(question.yes, faces));
    this.#tap(question.kind, 1 + wrong);
  }

  /** One tap. If cards have gone, one more for each, one for whose turn it is, and one to confirm. */
  #resync(truth: Truth, why: string): void {
    const seen = this.follower.tableAsSeen;
    if (!seen) return;
    const won = seen.gone.flatMap((safe) => {
      const player = winnerOf(safe, truth);
      return player === undefined ? [] : { player, value: safe.value };
    });
    const display = seen.display.map(
      (card) =>
        card && {
          ...card,
          code:
            truth.state.display.find(
              (real) => real && new RegExp(`^${card.code.replaceAll('x', '.')}$`).test(real.code),
            )?.code ?? card.code,
        },
    );
    if (display.some((card) => card?.code.includes('x'))) return;
    this.#make(
      tableIsRight(
        { ...seen, display, player: seen.gone.length > 0 ? truth.state.player : seen.player },
        this.position.events,
        won,
        isSolo(truth.state) ? truth.state.pile : undefined,
      ),
    );
    this.#tap(why, isPlain(seen) && why !== 'end' ? 1 : 3 + seen.gone.length);
  }
}
