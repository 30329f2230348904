import { msg } from '@lit/localize';
import { css, html, LitElement } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Lookout } from '../../app/lookout.ts';
import { around, boxAt, type Box, type Point } from '../../core/geometry.ts';
import { whileConnected } from '../controllers/while-connected.ts';
import { fire } from '../events.ts';
import { base } from '../styles/base.ts';
import { areaMark, ring } from './picture-marks.ts';
import './picture.ts';
import './sheet.ts';

/** Has the player tap two corners of the place where dice are rolled. */
@customElement('ck-rolling-area')
export class RollingArea extends LitElement {
  static override styles = [
    base,
    css`
      ck-picture {
        flex: 1;
      }
      p {
        text-align: center;
      }
    `,
  ];

  @property({ attribute: false }) lookout!: Lookout;
  @state() private corner: Point | undefined;

  constructor() {
    super();
    whileConnected(this, () => {
      void this.lookout.freeze();
      return () => this.lookout.thaw();
    });
  }

  get #thumb(): number {
    return (this.lookout.follower.table?.width ?? 0) / 30;
  }

  protected override render(): unknown {
    const area = this.lookout.follower.table?.area;
    return html`<ck-sheet full heading=${msg('Rolling area')}>
      <ck-picture
        still
        .lookout=${this.lookout}
        .marks=${this.corner ? [ring(boxAt(this.corner, this.#thumb), 'suitable')] : [area && areaMark(area)]}
        @point=${this.#tap}
      ></ck-picture>
      <p role="status">
        <b>${this.corner ? msg('Now tap the opposite corner.') : msg('Tap one corner of the box lid.')}</b>
      </p>
      <p class="quiet">${msg('Only dice in this area count as rolled.')}</p>
      <button class="steel" @click=${() => this.#mark(undefined)}>${msg('We roll anywhere')}</button>
    </ck-sheet>`;
  }

  readonly #tap = ({ detail: point }: CustomEvent<Point>): void => {
    const area = this.corner && around([boxAt(this.corner, 0), boxAt(point, 0)]);
    if (area && Math.min(area[2], area[3]) > 4 * this.#thumb) this.#mark(area);
    else this.corner = point;
  };

  #mark(area: Box | undefined): void {
    this.lookout.follower.markArea(area);
    fire(this, 'dismiss');
  }
}
