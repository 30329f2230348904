// Runs in the page before the app does, and gives it a simulated game for a camera.
import { playGame, type Options } from '../../harness/players/play-game.ts';
import type { Companion } from '../../src/app/companion.ts';
import type { Session } from '../../src/app/session.ts';
import type { Face } from '../../src/games/code-knacker/events.ts';
import { Projector } from '../../src/app/demo/projector.ts';

declare global {
  interface Window {
    film: Projector;
    /** Set while the players see to the phone. The film stands still meanwhile. */
    filmHeld: boolean;
    /** When each roll first showed on the screen, and how long the reader has been at work. */
    measured: { rolls: { ms: number; faces: Face[] }[]; busyMs: number };
    measure(table: HTMLElement & { session: Session; companion: Companion }): void;
    loadFilm(seed: number, options: Options): void;
  }
}

window.loadFilm = (seed, options) => {
  window.film = new Projector(playGame(seed, options));
  navigator.mediaDevices.getUserMedia = () => Promise.resolve(window.film.stream());
};

window.measure = ({ session, companion: { reader } }) => {
  const measured: Window['measured'] = (window.measured = { rolls: [], busyMs: 0 });
  const use = reader.use.bind(reader);
  reader.use = async (work) => {
    const start = performance.now();
    return use(work).finally(() => (measured.busyMs += window.filmHeld ? 0 : performance.now() - start));
  };
  session.subscribe(() => {
    const last = session.game.events.at(-1);
    if (last?.type !== 'roll' || window.filmHeld) return;
    requestAnimationFrame(() => measured.rolls.push({ ms: window.film.ms, faces: last.faces }));
  });
};
