import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Camera, Dices, Square, SquareCheck, UserPlus, X } from 'lucide';
import { Guide } from '../../app/guide.ts';
import { codeKnacker } from '../../games/code-knacker/game.ts';
import { icon } from '../art/icon.ts';
import { inTheHand, onBooks } from '../art/phone-positions.ts';
import { iconButton, seatBadge, titleBar } from '../components/parts.ts';
import { moveOn } from '../routes.ts';
import { base, page, SIDEWAYS } from '../styles/base.ts';
import { defaultName, namesOrDefaults } from '../words/pieces.ts';
import { Screen } from './screen.ts';

@customElement('ck-setup')
export class SetupScreen extends Screen {
  static override styles = [
    base,
    page,
    css`
      main {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 16px;
        align-content: space-between;
      }
      .player {
        gap: 4px;
      }
      input {
        height: var(--tap);
        margin-left: 4px;
        padding: 0 10px;
        border: 1px solid var(--edge);
        border-radius: var(--radius);
        background: var(--panel);
      }
      input::placeholder {
        color: var(--quiet);
      }
      .player .steel {
        padding: 0 10px;
        font-size: 0.85rem;
      }
      .starts[aria-pressed='false'] {
        border-color: transparent;
        background: none;
        color: var(--quiet);
      }
      .guided {
        justify-content: start;
        text-align: left;
      }
      .positions {
        display: grid;
        grid-template-columns: 1fr 1fr;
        gap: 8px;
      }
      figure.panel {
        margin: 0;
        padding: 8px;
        font-size: 0.85rem;
      }
      figcaption b {
        display: block;
      }
      footer .steel {
        flex: 1;
      }
      footer .gold {
        flex: 2;
      }
      @media ${SIDEWAYS} {
        main {
          grid-template-columns: minmax(0, 1.2fr) minmax(0, 1fr);
          align-content: start;
          align-items: start;
        }
      }
    `,
  ];

  @state() private names: string[] = [];
  @state() private youngest = 0;
  @state() private guided = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.names = this.companion.household.settings.value.names;
    this.guided = new Guide(this.companion.household).offered;
  }

  protected override render(): unknown {
    const { names, scoresOnly } = this;
    return html`${titleBar(msg('Who is playing?'))}
      <main>
        <div class="stack">
          <p class="quiet">${this.#advice()}</p>
          ${names.map((name, seat) => this.#player(name, seat))}
          ${
            names.length < codeKnacker.seats.max
              ? html`<button class="steel" @click=${() => (this.names = [...names, ''])}>
                  ${icon(UserPlus)} ${msg('Add a player')}
                </button>`
              : nothing
          }
          <button
            class="steel guided"
            ?hidden=${scoresOnly}
            aria-pressed=${this.guided}
            @click=${() => (this.guided = !this.guided)}
          >
            ${icon(this.guided ? SquareCheck : Square)} ${msg('Explain the rules as we play')}
          </button>
        </div>
        <div class="positions" ?hidden=${scoresOnly}>
          <figure class="panel">
            ${inTheHand}
            <figcaption><b>${msg('In the hand')}</b>${msg('Point at cards and dice after each roll.')}</figcaption>
          </figure>
          <figure class="panel">
            ${onBooks}
            <figcaption><b>${msg('Or on a stand')}</b>${msg('25–30 cm of books will do. Roll in the lid.')}</figcaption>
          </figure>
        </div>
      </main>
      <footer>
        ${
          scoresOnly
            ? html`<button class="gold" @click=${() => this.#start()}>${msg('Keep score')}</button>`
            : html`<button class="steel" @click=${() => this.#start(false)}>${msg('No camera')}</button>
                <button class="gold" @click=${() => this.#start(true)}>${icon(Camera)} ${msg('Start')}</button>`
        }
      </footer>`;
  }

  private get scoresOnly(): boolean {
    return this.subject === 'scores';
  }

  #advice(): string {
    if (this.names.length === 1) return msg('Solo: win as many millions as you can before the pile runs out.');
    return this.scoresOnly
      ? msg('Names are optional.')
      : msg('In seating order. The youngest starts. Names are optional.');
  }

  #player(name: string, seat: number): unknown {
    const shown = namesOrDefaults(this.names)[seat] ?? '';
    const several = this.names.length > 1;
    const rename = ({ target }: InputEvent): unknown =>
      (this.names = this.names.with(seat, (target as HTMLInputElement).value));
    const remove = (): void => {
      this.names = this.names.toSpliced(seat, 1);
      if (seat <= this.youngest) this.youngest = Math.max(0, this.youngest - 1);
    };
    return html`<div class="row player">
      ${seatBadge((seat - this.youngest + this.names.length) % this.names.length, shown)}
      <input
        class="grow"
        aria-label=${msg(str`Name of player ${seat + 1}`)}
        placeholder=${defaultName(seat)}
        maxlength="24"
        autocomplete="off"
        .value=${live(name)}
        @input=${rename}
      />
      ${
        several && !this.scoresOnly
          ? html`<button
              class="steel starts"
              aria-label=${msg(str`${shown} starts`)}
              aria-pressed=${seat === this.youngest}
              @click=${() => (this.youngest = seat)}
            >
              ${icon(Dices, 18)} ${msg('starts')}
            </button>`
          : nothing
      }
      ${several ? iconButton(X, msg(str`Remove ${shown}`), remove) : nothing}
    </div>`;
  }

  async #start(camera?: boolean): Promise<void> {
    const { household, shelf } = this.companion;
    household.change(camera === undefined ? { names: this.names } : { names: this.names, camera });
    if (!this.scoresOnly) new Guide(household).turn(this.guided);
    // In the record, seat 0 starts.
    const players = namesOrDefaults(this.names);
    const { game } = await shelf.start(
      [...players.slice(this.youngest), ...players.slice(0, this.youngest)],
      this.scoresOnly,
    );
    moveOn({ screen: 'game', id: game.id });
  }
}
