import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { DatabaseBackup, GraduationCap, Printer, Users, X } from 'lucide';
import type { Safe } from '../../games/code-knacker/card.ts';
import { icon } from '../art/icon.ts';
import '../components/install.ts';
import '../components/language-choice.ts';
import '../components/naming-consent.ts';
import { iconButton, titleBar } from '../components/parts.ts';
import '../components/preferences.ts';
import { follow } from '../controllers/while-connected.ts';
import { href } from '../routes.ts';
import { base, page } from '../styles/base.ts';
import { cardCount, shortMillions } from '../words/pieces.ts';
import { Screen } from './screen.ts';

@customElement('ck-settings')
export class SettingsScreen extends Screen {
  static override styles = [
    base,
    page,
    css`
      main.stack {
        gap: 12px;
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(144px, 1fr));
        gap: 6px;
      }
      li {
        padding-left: 10px;
        border-radius: var(--radius);
        background: var(--steel);
        font-weight: 600;
      }
      li.row {
        gap: 0;
      }
      li b {
        color: var(--gold-text);
      }
    `,
  ];

  constructor() {
    super();
    follow(this, () => this.companion.household.deck);
    follow(this, () => this.companion.household.teaching);
  }

  protected override render(): unknown {
    const { household, reader, obstructions } = this.companion;
    const { adopted, waiting } = household.teaching.value;
    const deck = household.deck.value;
    return html`${titleBar(msg('Settings'))}
      <main class="stack">
        <ck-language-choice .household=${household}></ck-language-choice>
        <ck-preferences .household=${household}></ck-preferences>
        <div class="row">
          <a class="button steel grow" href=${href({ screen: 'players' })}>${icon(Users)} ${msg('Players')}</a>
          <a class="button steel grow" href=${href({ screen: 'backup' })}>${icon(DatabaseBackup)} ${msg('Backup')}</a>
        </div>
        <section class="panel stack">
          <h2>${msg('My dice')}</h2>
          <p class="quiet">
            ${
              adopted.length > 0
                ? msg(str`Learned from ${adopted.length} pictures of your dice. Corrections in play add to them.`)
                : msg('Does the app often ask about your dice? Show it each face, in about a minute.')
            }
          </p>
          <div class="row">
            <a class="button steel grow" href=${href({ screen: 'teach' })}
              >${icon(GraduationCap)} ${msg('Teach my dice')}</a
            >
            ${adopted.length + waiting.length > 0 ? html`<button class="steel" @click=${() => reader.forget()}>${msg('Forget')}</button>` : nothing}
          </div>
        </section>
        <section class="panel stack">
          <h2>${msg('My cards')}</h2>
          <p class="quiet">
            ${deck.length > 0 ? msg(str`${cardCount(deck.length)} remembered from your games.`) : msg('Cards are remembered as you play.')}
          </p>
          <ul>
            ${deck.map((safe) => this.#card(safe))}
          </ul>
          <a class="button steel" href=${href({ screen: 'print' })}
            >${icon(Printer)} ${msg('Print the practice deck')}</a
          >
        </section>
        <ck-naming-consent .obstructions=${obstructions}></ck-naming-consent>
        <ck-install .installing=${this.companion.installing}></ck-install>
        <p class="quiet">
          ${msg('An unofficial companion to Reiner Knizia’s Code Knacker. Pictures and scores never leave this device.')}
        </p>
      </main>`;
  }

  #card(safe: Safe): unknown {
    const forget = (): unknown => this.companion.household.forgetCard(safe);
    return html`<li class="row">
      <span class="grow">${safe.code}</span> <b>${shortMillions(safe.value)}</b>
      ${iconButton(X, msg(str`Forget card ${safe.code}`), forget)}
    </li>`;
  }
}
