import { registerSW } from 'virtual:pwa-register';
import { Observable } from '../core/observable.ts';

/** Installs the app for offline use. A new version waits until somebody asks for it, so never mid-game. */
export class Updates extends Observable {
  waiting = false;
  #asked = false;
  /** Another window has brought in the new version, and this one still runs the old. */
  #replaced = false;

  readonly #activate = registerSW({
    onNeedRefresh: () => this.#offer(),
    // By default every window reloads, also one that is in the middle of a game.
    onNeedReload: () => undefined,
    onRegisteredSW: (_, registration) => {
      if (!registration) return;
      // An installed app may not be loaded afresh for weeks, which is when a browser would look.
      document.addEventListener('visibilitychange', () => {
        if (!document.hidden && navigator.onLine) registration.update().catch(() => undefined);
      });
    },
  });

  constructor() {
    super();
    if (!('serviceWorker' in navigator)) return;
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      this.#replaced = this.waiting;
      if (this.#asked) location.reload();
    });
    // The old version's files are gone. Only a screen not yet shown needs one, so no turn is interrupted.
    addEventListener('vite:preloadError', () => this.#replaced && location.reload());
  }

  async install(): Promise<void> {
    this.#asked = true;
    if (this.#replaced) location.reload();
    else await this.#activate();
  }

  #offer(): void {
    this.waiting = true;
    this.changed();
  }
}
