import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Minus, Pencil, Plus, type IconNode } from 'lucide';
import type { KnackerSession } from '#app/games/code-knacker/session.ts';
import { at, without } from '#core/lists.ts';
import { VALUES } from '#games/code-knacker/rules/events.ts';
import { CARDS, everybody } from '#games/code-knacker/rules/state.ts';
import { customElement, fire, GamePart } from '#ui/kit/component.ts';
import { button, icon, seatBadge } from '#ui/kit/parts.ts';
import '#ui/kit/sheet.ts';
import { cardCount } from '#ui/kit/words.ts';
import { millions } from '../pieces/words.ts';

/** Shows what each player's safes are worth, to hold against the real ones, and fires `counted` with the true values. */
@customElement('ck-count-safes')
export class CountSafes extends GamePart<KnackerSession> {
  static override styles = css`
    .player {
      padding: 6px 10px;
      text-align: left;
    }
    .safes {
      display: flex;
      flex-wrap: wrap;
      gap: 3px;
      margin-top: 3px;
    }
    .safes b {
      min-width: 1.3em;
      padding: 0.15em 0;
      border-radius: 5px;
      color: var(--on-gold);
      background: var(--gold);
      font-size: 1.15rem;
      text-align: center;
    }
    .safes:empty {
      display: none;
    }
    .keys {
      display: grid;
      grid-template-columns: repeat(4, 1fr);
      gap: 4px;
    }
    .keys .steel {
      gap: 2px;
      padding: 0;
      font-size: 1.2rem;
    }
    [role='alert'] {
      color: var(--alarm);
    }
    .gold {
      position: sticky;
      bottom: 0;
    }
  `;

  /** Only its first value counts. */
  @property({ attribute: false }) loot: number[][] = [];
  @state() private counted: number[][] = [];
  @state() private open: number | undefined;

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.counted = this.loot;
  }

  protected override render(): unknown {
    const tooMany = this.counted.flat().length > CARDS;
    return html`<ck-sheet heading=${msg('Are these your safes?')}>
      <div class="stack">
        ${everybody(this.session.state).map((seat) => [this.#player(seat), seat === this.open ? this.#keys(seat) : nothing])}
      </div>
      ${
        tooMany
          ? html`<p role="alert">${msg('That cannot be: the box has 22 cards. Check the cards won.')}</p>`
          : button('gold', msg('Yes'), () => fire(this, 'counted', this.counted))
      }
    </ck-sheet>`;
  }

  #player(seat: number): unknown {
    const { players } = this.session.game;
    const [name, values] = [at(players, seat), at(this.counted, seat).toSorted((one, other) => other - one)];
    return html`<button
      class="steel player"
      aria-expanded=${seat === this.open}
      @click=${() => (this.open = seat === this.open ? undefined : seat)}
    >
      <span class="grow">
        <span class="row">
          ${seatBadge(seat, name, players)} <span class="clip">${name}</span>
          <span class="quiet">${cardCount(values.length)}</span>
        </span>
        <span class="safes">${values.map((value) => html`<b>${value} </b>`)}</span>
      </span>
      ${icon(Pencil, 18)}
    </button>`;
  }

  #keys(seat: number): unknown {
    const values = at(this.counted, seat);
    // Never `disabled`, which would drop the keyboard's focus.
    const key = (shape: IconNode, value: number, label: string, next: number[]): unknown =>
      html`<button
        class="steel"
        aria-label=${label}
        aria-disabled=${next.length === values.length}
        @click=${() => (this.counted = this.counted.with(seat, next))}
      >
        ${icon(shape, 18)}${value}
      </button>`;
    return html`<div class="keys" data-keys>
      ${VALUES.map((value) => key(Plus, value, msg(str`Add a safe of ${millions(value)}`), [...values, value]))}
      ${VALUES.map((value) => key(Minus, value, msg(str`Take away a safe of ${millions(value)}`), without(values, [value])))}
    </div>`;
  }
}
