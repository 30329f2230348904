import { msg, str } from '@lit/localize';
import { css, html, LitElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { LockOpen, Siren } from 'lucide';
import { cover, isSuitable, type Card } from '../../games/code-knacker/card.ts';
import { suitablePlaces, unpicked } from '../../games/code-knacker/draft.ts';
import { diceInView, type Run, type Try } from '../../games/code-knacker/mission-run.ts';
import { isForced } from '../../games/code-knacker/state.ts';
import { icon } from '../art/icon.ts';
import { fire } from '../events.ts';
import { base } from '../styles/base.ts';
import { millions } from '../words/pieces.ts';
import { dieButton, missingDice } from './die-button.ts';
import { digitsOn } from './safe-card.ts';
import { trayStyles } from './tray-parts.ts';

/** The lesson's cards and dice. Fires `try`. */
@customElement('ck-mission-table')
export class MissionTable extends LitElement {
  static override styles = [
    base,
    trayStyles,
    css`
      :host {
        --cell: clamp(48px, 7.5vh, 62px);
      }
      .slots {
        display: grid;
        grid-auto-rows: var(--cell);
        gap: 4px;
        margin-bottom: 8px;
      }
      .gap {
        justify-content: center;
        border: 2px dashed;
        border-radius: var(--radius);
        color: var(--gold-text);
        font-weight: 700;
        animation: open calc(var(--motion) * 0.9s) ease-out;
      }
      .gap.lost {
        color: var(--alarm);
        animation: shake calc(var(--motion) * 0.11s) 6 alternate;
      }
      .tray :not(.aside) > .die {
        animation: tumble calc(var(--motion) * 0.5s) ease-out;
      }
      .tray :nth-child(even) > .die {
        --turn: 300deg;
      }
      @keyframes tumble {
        from {
          translate: 0 50px;
          rotate: var(--turn, -260deg);
          scale: 0.3;
        }
      }
      @keyframes open {
        from {
          box-shadow: 0 0 50px 24px var(--gold);
        }
      }
      @keyframes shake {
        to {
          translate: 6px;
          box-shadow: 0 0 28px var(--marker);
        }
      }
    `,
  ];

  @property({ attribute: false }) run!: Run;
  /** Lights up what fits. Until they have slipped, learners find it themselves. */
  @property({ type: Boolean }) hint = false;

  protected override render(): unknown {
    const { state, draft } = this.run;
    const display = cover(state.display, draft);
    const dice = diceInView(this.run);
    return html`<div class="slots">${display.map((card, slot) => (card ? this.#card(card, slot) : this.#gap()))}</div>
      ${keyed(
        // A new roll tumbles in.
        state,
        html`<div class="tray" role="group" aria-label=${msg('Dice')}>
          ${dice.map(({ face, aside }) =>
            dieButton(
              { face, aside, suitable: this.hint && !aside && state.phase === 'keep' && isSuitable(display, face) },
              aside ? undefined : () => this.#try({ kind: 'die', face }),
            ),
          )}
          ${missingDice(dice.length)}
        </div>`,
      )}`;
  }

  #card(card: Card, slot: number): unknown {
    const { state, draft } = this.run;
    const lit = this.hint ? suitablePlaces(cover(state.display, draft), unpicked(state, draft)) : [];
    return html`<ck-safe-card
      .card=${card}
      .suitable=${digitsOn(slot, lit)}
      .picked=${digitsOn(slot, draft)}
      @digit=${({ detail: digit }: CustomEvent<number>) => this.#try({ kind: 'digit', place: { card: slot, digit } })}
    ></ck-safe-card>`;
  }

  /** Where the safe lay that the last turn cracked. No mission cracks two at once. */
  #gap(): unknown {
    const turn = this.run.state.turns.at(-1);
    const prize = millions(turn?.cracked[0]?.value ?? 0);
    return turn && isForced(turn)
      ? html`<p class="row gap lost">${icon(Siren)} ${msg('Lost: under the pile')}</p>`
      : html`<p class="row gap">${icon(LockOpen)} ${msg(str`Won: ${prize}`)}</p>`;
  }

  #try(tap: Try): void {
    fire(this, 'try', tap);
  }
}
