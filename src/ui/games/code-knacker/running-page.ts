import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Session } from '../../../app/session.ts';
import { diceOnScreen } from '../../../games/code-knacker/state.ts';
import { announceMoments } from '../../controllers/moments.ts';
import { paintSeats } from '../../controllers/seat-colours.ts';
import { follow, whileConnected } from '../../controllers/while-connected.ts';
import '../../screens/paused-screen.ts';
import '../../screens/result-screen.ts';
import '../../screens/scores-screen.ts';
import { Screen } from '../../screens/screen.ts';
import '../../screens/table-screen.ts';
import { base } from '../../styles/base.ts';
import { frameStyles } from '../../styles/shared.ts';

/** Shows the screen that the game's phase calls for, and announces what happens. */
@customElement('ck-code-knacker-running')
export class RunningPage extends Screen {
  static override styles = [base, frameStyles];

  @property({ attribute: false }) session!: Session;
  /** An object, so that the same words twice are read out twice. */
  @state() private announced = { words: '' };

  constructor() {
    super();
    follow(this, () => this.session);
    paintSeats(
      this,
      () => this.companion.household.players,
      () => this.session.game.players,
    );
    whileConnected(this, () => {
      const { household, obstructions } = this.companion;
      if (household.settings.value.camera && !diceOnScreen(this.session.state)) void obstructions.prepare();
      return announceMoments(
        this.session,
        () => household.settings.value,
        (words) => (this.announced = { words }),
      );
    });
  }

  protected override render(): unknown {
    return html`<p class="unseen" aria-live="polite">
        ${keyed(this.announced, html`<span>${this.announced.words}</span>`)}
      </p>
      ${this.#phase()}`;
  }

  #phase(): unknown {
    const { companion, session } = this;
    if (session.state.paused) return html`<ck-paused .companion=${companion} .session=${session}></ck-paused>`;
    if (session.state.phase === 'over')
      return html`<ck-result .companion=${companion} .session=${session}></ck-result>`;
    if (session.state.phase === 'scores-only')
      return html`<ck-scores .companion=${companion} .session=${session}></ck-scores>`;
    return html`<ck-table .companion=${companion} .session=${session}></ck-table>`;
  }
}
