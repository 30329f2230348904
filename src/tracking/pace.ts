import type { Glimpse, Reading } from '../core/reading.ts';
import { isShaken, isTumbling, LANDED_MS, onlyTumbling, REST_MS, type Landmarks } from './motion.ts';

/** The time from one frame to the next. */
export const FRAME_MS = 80;
/** While a hand is at work, and while the camera moves and only reading can tell what rests. */
const BUSY_MS = 1400;
const SHAKEN_MS = 160;
/** A scene at rest that was not read whole and surely is read once more after this: focus and exposure lag behind. */
const SECOND_READ_MS = 700;

/** Decides which frames are worth reading: mostly the first after something has come to rest. */
export class Pace {
  #landmarks: Landmarks = { cards: [], dice: [] };
  #read = -Infinity;
  #moved = -Infinity;
  #tumbled = -Infinity;
  /** The last frame in which more moved than tumbling dice. */
  #handled = -Infinity;
  #stillReads = 0;
  /** The most pieces that one reading has been sure of. */
  #mostPieces = 0;

  /** `changed` says that the frame differs from the one last read, which also catches what moves too slowly to stir. */
  due(glimpse: Glimpse, changed: boolean, now: number): boolean {
    const { stirs } = glimpse;
    if (stirs.length > 0) [this.#moved, this.#stillReads] = [now, 0];
    if (stirs.some((stir) => isTumbling(stir, glimpse))) this.#tumbled = now;
    if (stirs.length > 0 && !onlyTumbling(glimpse)) this.#handled = now;
    const restMs = this.#restMs;
    const cameToRest = (time: number): boolean => now - time >= restMs && this.#read - time < restMs;
    const waited = now - this.#read;
    if (this.#read === -Infinity || cameToRest(this.#tumbled) || cameToRest(this.#moved)) return true;
    if (isShaken(stirs, this.#landmarks)) return waited >= SHAKEN_MS;
    if (stirs.length > 0) return waited >= (now > this.#tumbled ? BUSY_MS : 1.2 * BUSY_MS);
    return now - this.#moved >= REST_MS && waited >= SECOND_READ_MS && (changed || this.#stillReads < 2);
  }

  get #restMs(): number {
    return this.#moved - this.#handled >= REST_MS ? LANDED_MS : REST_MS;
  }

  note(reading: Reading, now: number): void {
    // A hand that hides the cards must not make the camera seem to move.
    if (reading.cards.length >= this.#landmarks.cards.length || now - this.#moved >= REST_MS) this.#landmarks = reading;
    const pieces = [...reading.dice, ...reading.cards];
    const sure = reading.dice.filter((die) => die.sure).length + reading.cards.filter((card) => card.codeSure).length;
    // A new watcher has yet to see that the pieces rest.
    const whole = sure === pieces.length && sure === this.#mostPieces && this.#read > -Infinity;
    this.#mostPieces = Math.max(this.#mostPieces, sure);
    if (now - this.#moved >= this.#restMs) this.#stillReads += whole ? 2 : 1;
    this.#read = now;
  }

  /** The next frame is read whatever it shows. */
  hurry(): void {
    this.#read = -Infinity;
    this.#stillReads = 0;
  }
}
