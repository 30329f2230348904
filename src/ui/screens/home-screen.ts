import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Dices, ListOrdered, Play, RefreshCw, ScanEye, Settings } from 'lucide';
import type { AnyOpenGame } from '../../app/saved-game.ts';
import { codeKnacker } from '../../games/code-knacker/game.ts';
import { icon } from '../art/icon.ts';
import { vaultDoor } from '../art/vault.ts';
import { follow } from '../controllers/while-connected.ts';
import { href } from '../routes.ts';
import { base, SIDEWAYS } from '../styles/base.ts';
import { namesOrDefaults } from '../words/pieces.ts';
import { Screen } from './screen.ts';

@customElement('ck-home')
export class HomeScreen extends Screen {
  static override styles = [
    base,
    css`
      main {
        display: grid;
        grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
        gap: 20px;
        height: 100%;
        max-width: 460px;
        margin: auto;
        padding: 20px 16px;
      }
      .title {
        display: flex;
        flex-direction: column;
        align-items: center;
        justify-content: center;
        gap: 8px;
        min-height: 0;
        text-align: center;
      }
      .vault {
        flex: 0 1 250px;
        min-height: 0;
        margin-bottom: 8px;
        filter: drop-shadow(0 8px 24px #0006);
      }
      .dial {
        animation: dial calc(var(--motion) * 1.4s) ease-out;
      }
      h1 {
        font-size: 2rem;
        line-height: 1.1;
      }
      h1 span {
        display: block;
        color: var(--accent);
        font-size: 0.9rem;
        letter-spacing: 0.35em;
        line-height: 2;
        text-transform: uppercase;
      }
      .gold {
        min-height: 62px;
        font-size: 1.25rem;
      }
      .steel {
        min-height: 54px;
      }
      .resume {
        flex-direction: column;
        gap: 0;
      }
      .resume small {
        max-width: 100%;
        font-size: 0.85rem;
        font-weight: 500;
      }
      .settings {
        position: absolute;
        top: max(6px, env(safe-area-inset-top));
        right: 6px;
        color: var(--quiet);
      }
      @keyframes dial {
        from {
          rotate: -120deg;
        }
      }
      @media ${SIDEWAYS} {
        main {
          grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
          max-width: 860px;
        }
        .stack {
          align-content: center;
        }
      }
    `,
  ];

  @state() private unfinished: AnyOpenGame[] | undefined;

  constructor() {
    super();
    follow(this, () => this.companion.updates);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.companion.shelf.unfinished().then((games) => (this.unfinished = games));
  }

  protected override render(): unknown {
    const { updates } = this.companion;
    if (!this.unfinished) return nothing;
    return html`<main>
      <div class="title">
        ${vaultDoor}
        <h1>${msg(html`Code Knacker <span>Companion</span>`)}</h1>
        <p class="quiet">${msg('Point your phone at the table. It lights up what fits and keeps the score.')}</p>
      </div>
      <div class="stack">
        ${this.unfinished.map((game, index) => this.#resume(game, index === 0))}
        <a class="button ${this.unfinished.length > 0 ? 'steel' : 'gold'}" href=${href({ screen: 'setup' })}
          >${icon(Play)} ${msg('New game')}</a
        >
        <div class="row">
          <a class="button steel grow" href=${href({ screen: 'look' })}>${icon(ScanEye)} ${msg('Just look')}</a>
          <button class="steel grow" @click=${this.#keepScores}>${icon(ListOrdered)} ${msg('Scores only')}</button>
        </div>
        <a class="button quiet" href=${href({ screen: 'games' })}>${icon(Dices, 18)} ${msg('More games')}</a>
        ${updates.waiting ? html`<button class="quiet" @click=${() => updates.install()}>${icon(RefreshCw, 18)} ${msg('Update to the new version')}</button>` : nothing}
      </div>
      <a class="button settings" href=${href({ screen: 'settings' })} aria-label=${msg('Settings')}
        >${icon(Settings)}</a
      >
    </main>`;
  }

  #resume({ rules, game, state }: AnyOpenGame, latest: boolean): unknown {
    const totals = rules.outcome(state).scores;
    const scores = game.players.map((name, seat) => (rules.scored ? `${name} ${totals[seat]}` : name));
    if (rules !== codeKnacker) scores.unshift(rules.title);
    return html`<a class="button resume ${latest ? 'gold' : 'steel'}" href=${href({ screen: 'game', id: game.id })}>
      ${msg('Continue')} <small class="clip">${scores.join(' · ')}</small>
    </a>`;
  }

  readonly #keepScores = async (): Promise<void> => {
    const { shelf, household } = this.companion;
    const { game } = await shelf.start(namesOrDefaults(household.settings.value.names), true);
    location.assign(href({ screen: 'game', id: game.id }));
  };
}
