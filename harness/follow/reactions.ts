import { holds, without } from '../../src/core/lists.ts';
import { COVERED } from '../../src/core/reading.ts';
import { SLOTS, type Face } from '../../src/games/code-knacker/events.ts';
import type { Answer } from '../../src/games/code-knacker/follow/answers.ts';
import type { Findings } from '../../src/games/code-knacker/follow/interpret.ts';
import type { Question, RollQuestion } from '../../src/games/code-knacker/follow/questions.ts';
import { nameOf } from '../../src/games/code-knacker/follow/mismatch.ts';
import type { Position } from '../../src/games/code-knacker/moves.ts';
import { faceOf } from '../../src/games/code-knacker/seen.ts';
import { isSolo } from '../../src/games/code-knacker/state.ts';
import type { PlayedGame } from '../players/play-game.ts';
import { beganTurn, facesIfRoll, misnamedWin, turnOf, winnerOf } from './answers.ts';

/** How long something must have been on the screen before a player, busy with the game, taps it. */
const NOTICE_MS = 2000;

export type Reaction =
  | { kind: 'winner'; turn: number; player: number }
  /** `choice` counts the buttons from the left. */
  | { kind: 'won-or-lost' | 'set-aside' | 'turn'; answer: Answer; choice: number }
  | { kind: 'roll'; question: RollQuestion; faces: Face[]; wrong: number }
  | { kind: 'cards' }
  | { kind: 'table-is-right'; gameIsOver: boolean };

/** Players who glance at the phone, answer what it asks truly, and tap nothing else. */
export class Onlookers {
  #shown = { name: '', since: 0 };

  constructor(private readonly game: PlayedGame) {}

  react(findings: Findings, position: Position, now: number): Reaction | undefined {
    const { question, mismatch, cards, otherwise } = findings;
    const { state } = position;
    const codes = cards.map(({ card }) => card.code);
    const name = [
      question?.kind,
      otherwise?.newTurn,
      mismatch && nameOf(mismatch),
      codes,
      JSON.stringify(state.loot),
    ].join();
    if (name !== this.#shown.name) this.#shown = { name, since: now };
    const shownMs = now - this.#shown.since;
    const stuck = now > this.game.durationMs - NOTICE_MS && state.phase !== 'over' && !question;
    const waiting = !!(question ?? mismatch) || cards.length > 0;
    if (shownMs < NOTICE_MS || (shownMs > 2 * NOTICE_MS && !waiting && !stuck)) return undefined;
    const reaction: Reaction | undefined = stuck
      ? { kind: 'table-is-right', gameIsOver: true }
      : this.#reaction(findings, position, now);
    if (reaction) this.#shown.name = '';
    return reaction;
  }

  #reaction({ question, mismatch, cards, otherwise }: Findings, position: Position, now: number): Reaction | undefined {
    const [{ state }, truth] = [position, this.game.truthAt(now)];
    const win = misnamedWin(state, truth);
    if (win) return { kind: 'winner', ...win };
    if (question) return this.#answer(question, position, now);
    // Among several players a wrong turn shows at the next win. Alone it would miscount the discards.
    if (otherwise && isSolo(state))
      return otherwise.newTurn === beganTurn(truth) ? { kind: 'turn', answer: otherwise.answer, choice: 0 } : undefined;
    const right = cards.every(
      ({ card }) => !card.code.includes(COVERED) && truth.state.display.some((real) => real?.code === card.code),
    );
    if (right && cards.length >= (state.turns.length === 0 ? SLOTS : 1)) return { kind: 'cards' };
    const tableIsRight = mismatch && truth.agrees && this.game.truthAt(now - NOTICE_MS / 2).agrees;
    return tableIsRight ? { kind: 'table-is-right', gameIsOver: false } : undefined;
  }

  #answer(question: Question, { events }: Position, now: number): Reaction | undefined {
    const truth = this.game.truthAt(now);
    const { kind } = question;
    if (kind === 'won-or-lost') {
      const [safe] = question.turn.cracked;
      const lost = winnerOf(safe, truth) === undefined;
      return turnOf(safe, truth) && { kind, answer: lost ? question.lost : question.won, choice: Number(lost) };
    }
    if (kind === 'set-aside') {
      const real = truth.state.phase === 'keep' ? truth.state.aside : (truth.state.turns.at(-1)?.aside ?? []);
      const choice = question.options.findIndex(({ aside }) => aside.length === real.length && holds(aside, real));
      const answer = question.options[choice]?.answer;
      return answer && { kind, answer, choice };
    }
    const faces = facesIfRoll(question.dice, this.game.sceneAt(now), truth);
    const entered = events.findLast((event) => event.type === 'roll');
    if (!faces || (truth.state.phase === 'decide' && entered && holds(entered.faces, faces))) return undefined;
    return { kind, question, faces, wrong: without(faces, question.dice.map(faceOf)).length };
  }
}
