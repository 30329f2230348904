import { msg, str } from '@lit/localize';
import { html, LitElement, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { HiddenPiece } from '../../app/hidden-piece.ts';
import type { Session } from '../../app/session.ts';
import type { Umpire } from '../../app/umpire.ts';
import type { Question } from '../../games/code-knacker/follow/questions.ts';
import type { Mismatch } from '../../games/code-knacker/follow/mismatch.ts';
import { isPlain, tableIsRight } from '../../games/code-knacker/follow/table-is-right.ts';
import { die } from '../art/pieces.ts';
import { follow } from '../controllers/while-connected.ts';
import { base } from '../styles/base.ts';
import { coveringText } from '../words/covering.ts';
import { facesName } from '../words/pieces.ts';
import { mismatchText, questionText, rereadText } from '../words/questions.ts';
import { questionStyles } from './question-styles.ts';
import './roll-question.ts';
import './table-is-right.ts';

const panel = (text: string, choices: unknown): unknown =>
  html`<div class="stack question" role="group" aria-labelledby="text">
    <b id="text">${text}</b>
    <div class="row">${choices}</div>
  </div>`;

const choice = (label: unknown, act: () => unknown): unknown =>
  html`<button class="steel grow" @click=${act}>${label}</button>`;

/** Whatever the camera has to ask or to point out, one thing at a time. */
@customElement('ck-table-question')
export class TableQuestion extends LitElement {
  static override styles = [base, questionStyles];

  @property({ attribute: false }) session!: Session;
  @property({ attribute: false }) umpire!: Umpire;
  @property({ attribute: false }) hiddenPiece!: HiddenPiece;
  @state() private settling = false;

  constructor() {
    super();
    follow(this, () => this.umpire);
    follow(this, () => this.hiddenPiece);
  }

  protected override render(): unknown {
    const { session, umpire } = this;
    const { question, mismatch } = umpire.findings;
    return html`<ck-roll-question
        .umpire=${umpire}
        .question=${question?.kind === 'roll' ? question : undefined}
      ></ck-roll-question>
      ${question ? this.#question(question) : mismatch ? this.#mismatch(mismatch) : this.#otherwise()}
      ${
        this.settling
          ? html`<ck-table-is-right
              .session=${session}
              .seen=${umpire.tableAsSeen}
              @dismiss=${() => (this.settling = false)}
            ></ck-table-is-right>`
          : nothing
      }`;
  }

  #question(question: Question): unknown {
    const { umpire } = this;
    if (question.kind === 'roll') return nothing;
    if (question.kind === 'won-or-lost')
      return panel(questionText(question), [
        choice(msg('Won: we stopped'), () => umpire.answer(question.won)),
        choice(msg('Lost: nothing fitted'), () => umpire.answer(question.lost)),
      ]);
    return panel(
      questionText(question),
      question.options.map(({ aside, answer }) =>
        choice(html`${aside.map(die)}<span class="unseen">${facesName(aside)}</span>`, () => umpire.answer(answer)),
      ),
    );
  }

  #mismatch(mismatch: Mismatch): unknown {
    const { covered } = this.hiddenPiece;
    const fix = choice(msg('We’ll fix the table'), () => this.umpire.waiveMismatch());
    if (covered) return panel(coveringText(covered.thing, covered.piece), fix);
    if (this.umpire.options.cardsOnScreen) return panel(mismatchText(mismatch), fix);
    return panel(mismatchText(mismatch), [fix, choice(msg('The table is right'), this.#tableIsRight)]);
  }

  /** Five dice may be a fresh five or the next player's. The likelier is entered, and the other is one tap away. */
  #otherwise(): unknown {
    const { otherwise, reread } = this.umpire.findings;
    if (!otherwise) return reread ? html`<p class="question"><b>${rereadText(reread)}</b></p>` : nothing;
    const name = this.session.game.players[otherwise.player] ?? '';
    const text = otherwise.newTurn
      ? msg(str`Is this a new turn, for ${name}?`)
      : msg(str`Is ${name} rolling a fresh five?`);
    return html`<div class="row question">
      <b class="grow">${text}</b>
      <button class="steel" @click=${() => this.umpire.answer(otherwise.answer)}>${msg('Yes')}</button>
    </div>`;
  }

  readonly #tableIsRight = async (): Promise<void> => {
    const seen = this.umpire.tableAsSeen;
    this.settling = !(isPlain(seen) && (await this.session.play(tableIsRight(seen, this.session.game.events))));
  };
}
