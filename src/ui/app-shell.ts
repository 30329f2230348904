import { css, LitElement, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { html, unsafeStatic } from 'lit/static-html.js';
import { Companion } from '../app/companion.ts';
import { unlockSound } from '../app/sounds.ts';
import { handleBackButton } from './back-button.ts';
import { follow, listen } from './controllers/while-connected.ts';
import { followLanguage } from './language.ts';
import { currentRoute, href } from './routes.ts';
import './screens/home-screen.ts';

/** All but the first screen load when they are first shown. */
const SCREEN_FILES = import.meta.glob(['./screens/*-screen.ts', '!./screens/home-screen.ts']);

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
    handleBackButton();
    follow(this, () => household.settings);
    listen(this, window, 'hashchange', () => this.requestUpdate());
    listen(this, window, 'click', () => household.settings.value.sound && unlockSound());
    void household
      .load()
      .then(() => followLanguage(household))
      .then(() => (this.loaded = true));
  }

  protected override willUpdate(): void {
    const { theme, motion } = this.#companion.household.settings.value;
    Object.assign(document.documentElement.dataset, { theme, motion });
  }

  protected override render(): unknown {
    if (!this.loaded) return nothing;
    const route = currentRoute();
    const name = `ck-${route.screen}`;
    if (!customElements.get(name)) {
      void SCREEN_FILES[`./screens/${route.screen}-screen.ts`]?.().then(() => this.requestUpdate());
      return nothing;
    }
    const tag = unsafeStatic(name);
    // eslint-disable-next-line lit/binding-positions, lit/no-invalid-html -- The tag is static.
    return keyed(href(route), html`<${tag} .companion=${this.#companion} .subject=${route.id}></${tag}>`);
  }
}
