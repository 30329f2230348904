import { msg } from '@lit/localize';
import { css, html, LitElement } from 'lit';
import { customElement } from 'lit/decorators.js';
import { vaultDoor } from '../art/vault.ts';
import { base } from '../styles/base.ts';

/** Stands in for a screen that is on its way. It waits a moment, so that a quick load does not flash. */
@customElement('ck-loading')
export class Loading extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        display: grid;
        place-content: center;
        justify-items: center;
        gap: 12px;
        height: 100%;
        animation: wait 0.2s step-end;
      }
      .vault {
        width: 96px;
      }
      .dial {
        animation: turn calc(var(--motion) * 6s) linear infinite;
      }
      @keyframes wait {
        from {
          opacity: 0;
        }
      }
      @keyframes turn {
        to {
          rotate: 1turn;
        }
      }
    `,
  ];

  protected override render(): unknown {
    return html`${vaultDoor}
      <p class="quiet" role="status">${msg('Loading…')}</p>`;
  }
}
