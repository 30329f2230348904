// Runs in the page before the app does, and gives it a simulated game for a camera.
import { playGame, type Options } from '../../harness/players/play-game.ts';
import { Projector } from '../../src/app/demo/projector.ts';

declare global {
  interface Window {
    film: Projector;
    /** Set while the players see to the phone. The film stands still meanwhile. */
    filmHeld: boolean;
    loadFilm(seed: number, options: Options): void;
  }
}

window.loadFilm = (seed, options) => {
  window.film = new Projector(playGame(seed, options));
  navigator.mediaDevices.getUserMedia = () => Promise.resolve(window.film.stream());
};
