import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { saveRecord } from '../../app/downloads.ts';
import type { Session } from '../../app/session.ts';
import type { OpenFault } from '../../app/shelf.ts';
import type { Result } from '../../core/result.ts';
import { announceMoments } from '../controllers/moments.ts';
import { keepOneStream } from '../controllers/one-stream.ts';
import { listen, whileConnected } from '../controllers/while-connected.ts';
import { href } from '../routes.ts';
import { base } from '../styles/base.ts';
import './result-screen.ts';
import './scores-screen.ts';
import { Screen } from './screen.ts';
import './table-screen.ts';

const FAULTS: Record<OpenFault, () => string> = {
  missing: () => msg('This game is not stored on this device.'),
  newer: () => msg('This game was saved by a newer version of the app. It has been left as it is.'),
  damaged: () => msg('This game is damaged and cannot be opened. It has been left as it is.'),
};

/** Opens a game, and shows the screen that its phase calls for. */
@customElement('ck-game')
export class GameScreen extends Screen {
  static override styles = [
    base,
    css`
      :host {
        display: flex;
        flex-direction: column;
        height: 100%;
      }
      :host > :last-child:not(main) {
        flex: 1;
        width: 100%;
        min-height: 0;
      }
      main {
        margin: auto;
        padding: 24px;
        text-align: center;
      }
      .unsaved {
        padding-left: 10px;
        color: #fff;
        background: #a31622;
        font-size: 0.85rem;
      }
      .unsaved button {
        padding: 0 12px;
        font-weight: 700;
        text-decoration: underline;
      }
    `,
  ];

  @state() private opened: Result<Session, OpenFault> | undefined;
  /** An object, so that the same words twice are read out twice. */
  @state() private announced = { words: '' };

  constructor() {
    super();
    whileConnected(this, () => {
      keepOneStream(this.companion);
      const ends = this.#open();
      return () => void ends.then((all) => all.forEach((end) => end()));
    });
    listen(this, window, 'focus', () => void (this.opened?.ok && this.opened.value.catchUp()));
  }

  async #open(): Promise<(() => void)[]> {
    const { shelf, household, obstructions } = this.companion;
    const opened = (this.opened = await shelf.open(this.subject ?? ''));
    if (!opened.ok) return [];
    if (household.settings.value.camera) void obstructions.prepare();
    return [
      opened.value.subscribe(() => this.requestUpdate()),
      announceMoments(
        opened.value,
        () => household.settings.value,
        (words) => (this.announced = { words }),
      ),
    ];
  }

  protected override render(): unknown {
    const { opened } = this;
    if (!opened) return nothing;
    if (!opened.ok) {
      return html`<main class="stack">
        <h1>${FAULTS[opened.reason]()}</h1>
        <a class="button gold" href=${href({ screen: 'home' })}>${msg('To the first screen')}</a>
      </main>`;
    }
    const session = opened.value;
    return html`<p class="unseen" aria-live="polite">
        ${keyed(this.announced, html`<span>${this.announced.words}</span>`)}
      </p>
      ${
        session.unsaved
          ? html`<p class="row unsaved" role="alert">
              <span class="grow">${msg('The game cannot be saved. Keep this page open.')}</span>
              <button @click=${() => saveRecord(session.game)}>${msg('Export')}</button>
            </p>`
          : nothing
      }
      ${this.#phase(session)}`;
  }

  #phase(session: Session): unknown {
    const { companion } = this;
    if (session.state.phase === 'over')
      return html`<ck-result .companion=${companion} .session=${session}></ck-result>`;
    if (session.state.phase === 'scores-only') return html`<ck-scores .session=${session}></ck-scores>`;
    return html`<ck-table .companion=${companion} .session=${session}></ck-table>`;
  }
}
