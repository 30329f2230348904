// Runs in the page before the app does, and gives it a simulated game for a camera.
import { playGame, type Options } from '../../harness/players/play-game.ts';
import type { Session } from '../../src/app/session.ts';
import type { Face } from '../../src/games/code-knacker/events.ts';
import { Projector } from '../../src/app/demo/projector.ts';

declare global {
  interface Window {
    film: Projector;
    /** Set while the players see to the phone. The film stands still meanwhile. */
    filmHeld: boolean;
    /** When each roll first showed on the screen. */
    shownRolls: { ms: number; faces: Face[] }[];
    measure(table: HTMLElement & { session: Session }): void;
    loadFilm(seed: number, options: Options): void;
  }
}

window.loadFilm = (seed, options) => {
  window.film = new Projector(playGame(seed, options));
  navigator.mediaDevices.getUserMedia = () => Promise.resolve(window.film.stream());
};

window.measure = ({ session }) => {
  window.shownRolls = [];
  session.subscribe(() => {
    const last = session.game.events.at(-1);
    if (last?.type !== 'roll' || window.filmHeld) return;
    requestAnimationFrame(() => window.shownRolls.push({ ms: window.film.ms, faces: last.faces }));
  });
};
