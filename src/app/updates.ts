import { registerSW } from 'virtual:pwa-register';
import { Observable } from './observable.ts';

/** Installs the app for offline use. A new version waits until somebody asks for it, so never mid-game. */
export class Updates extends Observable {
  waiting = false;

  readonly install = registerSW({
    onNeedRefresh: () => {
      this.waiting = true;
      this.changed();
    },
  });
}
