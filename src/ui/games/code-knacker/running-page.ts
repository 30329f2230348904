import { html } from 'lit';
import type { KnackerSession } from '#app/games/code-knacker/session.ts';
import { reportFailure } from '#app/platform/failures.ts';
import { diceOnScreen } from '#games/code-knacker/rules/state.ts';
import { customElement, GamePart } from '#ui/kit/component.ts';
import { Announcer } from '#ui/kit/controllers/announcer.ts';
import { paintSeats } from '#ui/kit/controllers/seat-colours.ts';
import { frameStyles } from '#ui/kit/styles/shared.ts';
import './result/result-screen.ts';
import './table/paused-screen.ts';
import './table/scores-screen.ts';
import './table/table-screen.ts';
import { tellGame } from './voice/narrator.ts';

@customElement('ck-code-knacker-running')
export class RunningPage extends GamePart<KnackerSession> {
  static override styles = frameStyles;

  readonly #announcer = new Announcer(this);
  #inDoubt = false;

  constructor() {
    super();
    paintSeats(this, () => this.session.game.players);
    this.whileConnected(() => {
      const { household, obstructions } = this.companion;
      if (household.settings.value.camera && !diceOnScreen(this.session.state))
        obstructions.prepare().catch(reportFailure);
      return tellGame(this.session, this, this.#announcer);
    });
  }

  protected override render(): unknown {
    return html`${this.#announcer.region} ${this.#phase()}`;
  }

  #phase(): unknown {
    const { session } = this;
    if (session.state.paused) return html`<ck-paused></ck-paused>`;
    if (session.state.phase === 'over') return html`<ck-result .inDoubt=${this.#inDoubt}></ck-result>`;
    this.#inDoubt = false;
    if (session.state.phase === 'scores-only') return html`<ck-scores></ck-scores>`;
    return html`<ck-table @end-in-doubt=${() => (this.#inDoubt = true)}></ck-table>`;
  }
}
