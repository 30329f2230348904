import { css, html, LitElement, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Companion } from '../app/companion.ts';
import { unlockSound } from '../app/sounds.ts';
import { follow, listen } from './controllers/while-connected.ts';
import { currentRoute, href } from './routes.ts';
import './screens/game-screen.ts';
import './screens/home-screen.ts';
import './screens/look-screen.ts';
import './screens/settings-screen.ts';
import './screens/setup-screen.ts';
import './screens/teach-screen.ts';

@customElement('ck-app')
export class AppShell extends LitElement {
  static override styles = css`
    :host {
      display: block;
      box-sizing: border-box;
      height: 100dvh;
      padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
    }
  `;

  readonly #companion = new Companion();
  @state() private loaded = false;

  constructor() {
    super();
    const { household } = this.#companion;
    follow(this, () => household.settings);
    listen(this, window, 'hashchange', () => this.requestUpdate());
    listen(this, window, 'click', () => household.settings.value.sound && unlockSound());
    void household.load().then(() => (this.loaded = true));
  }

  protected override willUpdate(): void {
    const { theme, motion } = this.#companion.household.settings.value;
    Object.assign(document.documentElement.dataset, { theme, motion });
  }

  protected override render(): unknown {
    return this.loaded ? keyed(href(currentRoute()), this.#screen()) : nothing;
  }

  #screen(): unknown {
    const [route, companion] = [currentRoute(), this.#companion];
    switch (route.screen) {
      case 'home':
        return html`<ck-home .companion=${companion}></ck-home>`;
      case 'setup':
      case 'scores':
        return html`<ck-setup .companion=${companion} ?scoresOnly=${route.screen === 'scores'}></ck-setup>`;
      case 'game':
        return html`<ck-game .companion=${companion} .gameId=${route.id}></ck-game>`;
      case 'look':
        return html`<ck-look .companion=${companion}></ck-look>`;
      case 'settings':
        return html`<ck-settings .companion=${companion}></ck-settings>`;
      case 'teach':
        return html`<ck-teach .companion=${companion}></ck-teach>`;
    }
  }
}
