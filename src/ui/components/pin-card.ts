import { msg, str } from '@lit/localize';
import { css, html, LitElement } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Lookout } from '../../app/lookout.ts';
import { boxAt, type Point } from '../../core/geometry.ts';
import { at } from '../../core/lists.ts';
import type { PinnedCode } from '../../vision/pinned-card.ts';
import { digitBoxes, rowEnds, rowSplits } from '../../vision/pinned-rows.ts';
import { whileConnected } from '../controllers/while-connected.ts';
import { fire } from '../events.ts';
import { base } from '../styles/base.ts';
import { ring } from './picture-marks.ts';
import './picture.ts';
import './sheet.ts';

/** Has the player tap the ends of each row of a card that the reader cannot find. */
@customElement('ck-pin-card')
export class PinCard extends LitElement {
  static override styles = [
    base,
    css`
      ck-picture {
        flex: 1;
      }
      p {
        text-align: center;
        font-weight: 600;
      }
    `,
  ];

  @property({ attribute: false }) lookout!: Lookout;
  @property({ attribute: false }) card!: PinnedCode;
  @state() private split = 0;
  @state() private taps: Point[] = [];

  constructor() {
    super();
    whileConnected(this, () => {
      void this.lookout.freeze();
      return () => this.lookout.thaw();
    });
  }

  get #rows(): number[] {
    return at(rowSplits(this.card.code.length), this.split);
  }

  protected override render(): unknown {
    const { code } = this.card;
    const place = rowEnds(this.#rows)[this.taps.length] ?? 0;
    const size = (this.lookout.follower.table?.width ?? 0) / 30;
    return html`<ck-sheet full heading=${msg(str`Where is ${code}?`)}>
      <ck-picture
        still
        .lookout=${this.lookout}
        .marks=${this.taps.map((tap) => ring(boxAt(tap, size), 'suitable'))}
        @point=${this.#tap}
      ></ck-picture>
      <p role="status">${msg(str`Tap the ${code[place]} in the picture (digit ${place + 1})`)}</p>
      <div class="row" role="group" aria-label=${msg('Rows on the card')}>
        ${rowSplits(code.length).map(
          (rows, split) =>
            html`<button
              class="steel grow"
              aria-pressed=${split === this.split}
              @click=${() => Object.assign(this, { split, taps: [] })}
            >
              ${rows.length === 1 ? msg('One row') : html`${code.slice(0, rows[0])}<br />${code.slice(rows[0])}`}
            </button>`,
        )}
      </div>
    </ck-sheet>`;
  }

  readonly #tap = async ({ detail }: CustomEvent<Point>): Promise<void> => {
    this.taps = [...this.taps, detail];
    if (this.taps.length !== rowEnds(this.#rows).length) return;
    const digits = digitBoxes(this.#rows, this.taps);
    if (!digits) return void (this.taps = []);
    await this.lookout.pin(this.card, digits);
    fire(this, 'dismiss');
  };
}
