import type { SteadyTable } from '../core/reading.ts';
import type { Camera } from './camera.ts';

const SLEEP_AFTER_MS = 5 * 60_000;

/** Puts the camera to sleep when no piece has moved and nobody has touched the phone for a while. A touch wakes it. */
export class Doze {
  #pieces = '';
  #active = performance.now();

  constructor(private readonly camera: Camera) {}

  /** Gives back the function that ends it. */
  start(): () => void {
    const stopped = new AbortController();
    const touch = (): void => {
      this.#active = performance.now();
      void this.camera.wake();
    };
    this.#active = performance.now();
    for (const type of ['click', 'keydown']) addEventListener(type, touch, { signal: stopped.signal });
    return () => stopped.abort();
  }

  /** Movement alone is not play: people pass by, and lamps flicker. */
  see({ dice, cards, now }: SteadyTable): void {
    const pieces = [...dice.map(({ id }) => id), ...cards.map(({ code }) => code)].join();
    if (pieces !== this.#pieces) [this.#pieces, this.#active] = [pieces, now];
    if (now - this.#active > SLEEP_AFTER_MS) this.camera.sleep();
  }
}
