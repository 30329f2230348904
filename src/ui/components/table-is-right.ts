import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Minus, Plus } from 'lucide';
import type { Session } from '../../app/session.ts';
import { at } from '../../core/lists.ts';
import { COVERED } from '../../core/reading.ts';
import type { Card } from '../../games/code-knacker/card.ts';
import { VALUES } from '../../games/code-knacker/events.ts';
import { pileLeft, tableIsRight, withTurn, type TableAsSeen } from '../../games/code-knacker/follow/table-is-right.ts';
import { icon } from '../art/icon.ts';
import { fire } from '../events.ts';
import { base } from '../styles/base.ts';
import { cardCount, millions } from '../words/pieces.ts';
import './card-corrector.ts';
import './card-keypad.ts';
import { iconButton } from './parts.ts';
import './safe-card.ts';
import './sheet.ts';

/** A card that left the table. One that came and went unseen has no code. */
interface Gone {
  code?: string;
  value: number;
  winner?: number;
}

const option = (label: string, chosen: boolean, choose: () => unknown): unknown =>
  html`<button class="steel grow" aria-pressed=${chosen} @click=${choose}><span class="clip">${label}</span></button>`;

/** Sets the game to the table, as the camera sees it and the players complete it. */
@customElement('ck-table-is-right')
export class TableIsRight extends LitElement {
  static override styles = [
    base,
    css`
      .cards {
        --cell: 48px;
        gap: 4px;
      }
      .options {
        flex-wrap: wrap;
        gap: 4px;
      }
      .options .steel {
        min-width: 4.5rem;
        padding-inline: 6px;
      }
      [role='alert'] {
        color: var(--alarm);
      }
    `,
  ];

  @property({ attribute: false }) session!: Session;
  /** Only its first value counts: the table may change while the players think. */
  @property({ attribute: false }) seen!: TableAsSeen;
  @state() private table!: TableAsSeen;
  @state() private gone: Gone[] = [];
  /** Cards that a solo player has discarded meanwhile. */
  @state() private discarded = 0;
  @state() private editing: { slot: number; typing: boolean } | undefined;
  @state() private refused = false;

  protected override willUpdate(): void {
    if (!this.hasUpdated) [this.table, this.gone] = [this.seen, this.seen.gone];
  }

  get #won(): { player: number; value: number }[] {
    return this.gone.flatMap(({ winner, value }) => (winner === undefined ? [] : { player: winner, value }));
  }

  get #pile(): number {
    return pileLeft(this.table, this.#won) - this.discarded;
  }

  protected override render(): unknown {
    if (this.editing) return html`<div @dismiss=${this.#stopEditing}>${this.#editor(this.editing)}</div>`;
    const { table } = this;
    const { players } = this.session.game;
    return html`<ck-sheet heading=${msg('Correct the game')}>
      <p class="quiet">${msg('These cards lie there now. Tap one to correct it.')}</p>
      <div class="stack cards">${table.display.map((card, slot) => this.#card(card, slot))}</div>
      ${this.gone.map((gone, index) => this.#gone(gone, index))}
      <button
        class="steel"
        @click=${() => (this.gone = [...this.gone, { value: at(VALUES, 0), winner: table.player }])}
      >
        ${icon(Plus)} ${msg('Another card was won')}
      </button>
      ${
        players.length === 1
          ? this.#pileRow()
          : this.#options(
              msg('Whose turn is it?'),
              players.map((name, seat) =>
                option(name, seat === table.player, () => (this.table = withTurn(table, seat))),
              ),
            )
      }
      <p role="alert">${this.refused ? msg('That cannot be: the box has 22 cards. Check the cards won.') : nothing}</p>
      <button class="gold" @click=${this.#confirm}>${msg('Play on from here')}</button>
    </ck-sheet>`;
  }

  #card(card: Card | null, slot: number): unknown {
    const edit = (): unknown => (this.editing = { slot, typing: !card });
    return card
      ? html`<ck-safe-card .card=${card} @digit=${edit} @value=${edit}></ck-safe-card>`
      : html`<button class="steel" @click=${edit}>${icon(Plus)} ${msg(str`Card ${slot + 1}`)}</button>`;
  }

  #gone(gone: Gone, index: number): unknown {
    const change = (to: Partial<Gone>): unknown => (this.gone = this.gone.with(index, { ...gone, ...to }));
    const winners = [
      ...this.session.game.players.map((name, seat) =>
        option(name, gone.winner === seat, () => change({ winner: seat })),
      ),
      option(msg('Nobody'), gone.winner === undefined, () => change({ winner: undefined })),
    ];
    if (gone.code) return this.#options(msg(str`Who won ${gone.code}?`), winners);
    const values = VALUES.map((value) => option(millions(value), gone.value === value, () => change({ value })));
    return [this.#options(msg('What was it worth?'), values), this.#options(msg('Who won it?'), winners)];
  }

  #options(question: string, options: unknown[]): unknown {
    return html`<div class="stack" role="group" aria-label=${question}>
      <b>${question}</b>
      <div class="row options">${options}</div>
    </div>`;
  }

  #pileRow(): unknown {
    return html`<div class="row">
      <b class="grow">${msg(str`${cardCount(this.#pile)} in the pile`)}</b>
      ${iconButton(Minus, msg('One card fewer'), () => (this.discarded += Number(this.#pile > 0)))}
      ${iconButton(Plus, msg('One card more'), () => (this.discarded -= Number(this.discarded > 0)))}
    </div>`;
  }

  #editor({ slot, typing }: { slot: number; typing: boolean }): unknown {
    const card = this.table.display[slot];
    const correct = ({ detail }: CustomEvent<Card>): void => this.#replace(slot, detail);
    if (typing || !card)
      return html`<ck-card-keypad heading=${msg(str`Card ${slot + 1}`)} @card=${correct}></ck-card-keypad>`;
    return html`<ck-card-corrector
      .card=${card}
      @correct=${correct}
      @retype=${() => (this.editing = { slot, typing: true })}
    ></ck-card-corrector>`;
  }

  #replace(slot: number, card: Card): void {
    const old = this.table.display[slot];
    // A card typed in full is another card, so somebody may have won the one that lay here.
    if (old && this.editing?.typing && this.table.state.display.some((known) => known?.code === old.code))
      this.gone = [...this.gone, old];
    this.table = { ...this.table, display: this.table.display.with(slot, card) };
    if (!card.code.includes(COVERED)) this.editing = undefined;
  }

  readonly #stopEditing = (event: Event): void => {
    event.stopPropagation();
    this.editing = undefined;
  };

  readonly #confirm = async (): Promise<void> => {
    const { session, table } = this;
    const slot = table.display.findIndex((card) => card?.code.includes(COVERED));
    if (slot >= 0) return void (this.editing = { slot, typing: false });
    this.refused = !(await session.play(tableIsRight(table, session.game.events, this.#won, this.#pile)));
    if (!this.refused) fire(this, 'dismiss');
  };
}
