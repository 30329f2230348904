import type { Box } from '../core/geometry.ts';
import type { Reading } from '../core/reading.ts';
import { ANY_DIE } from '../vision/dice.ts';
import type { Networks } from '../vision/networks.ts';
import type { Picture } from '../vision/picture.ts';
import { PinnedCard, withPinned, type PinnedCode } from '../vision/pinned-card.ts';
import { readPicture } from '../vision/reader.ts';
import type { TaughtDice } from '../vision/taught-dice.ts';
import { hasChanged, lightOf, thumbnailOf, type Thumbnail } from '../vision/thumbnail.ts';
import { checkCamera, type CameraAdvice } from './camera-check.ts';

/** A scene that has come to rest is read this often before it counts as known: focus and exposure lag behind. */
const READS_OF_A_SCENE = 3;

export interface Sight {
  reading: Reading;
  advice: CameraAdvice | undefined;
}

/** Frames in, readings out. A scene that has not changed is not read again. */
export class Eye {
  /** The frame of the latest reading. */
  picture: Picture | undefined;
  #taught: TaughtDice | undefined;
  #inLesson = false;
  #pins: PinnedCard[] = [];
  #last: { thumbnail: Thumbnail; sight: Sight; reads: number } | undefined;

  constructor(readonly networks: Networks) {}

  /** A small `preview` tells whether the scene has changed, so the `whole` frame is only fetched if it has. */
  look(preview: Picture, whole = (): Picture => preview): Sight {
    const thumbnail = thumbnailOf(preview);
    const known = this.#last && !hasChanged(this.#last.thumbnail, thumbnail) ? this.#last : undefined;
    if (known && known.reads >= READS_OF_A_SCENE) return known.sight;
    const picture = whole();
    const reading = withPinned(
      readPicture(this.networks, picture, this.#inLesson ? ANY_DIE : this.#taught),
      this.#pins,
      picture,
    );
    const sight = { reading, advice: checkCamera(reading, lightOf(thumbnail)) };
    this.#last = { thumbnail, sight, reads: (known?.reads ?? 0) + 1 };
    this.picture = picture;
    return sight;
  }

  use(taught: TaughtDice | undefined): void {
    this.#taught = taught;
    this.#last = undefined;
  }

  expectLesson(inLesson: boolean): void {
    this.#inLesson = inLesson;
    this.#last = undefined;
  }

  /** Follows a card that the reader cannot read, from where its digits lie in the latest frame. */
  pin(card: PinnedCode, digits: Box[]): Sight | undefined {
    if (!this.picture) return undefined;
    this.#pins = [
      ...this.#pins.filter((pin) => pin.card.slot !== card.slot),
      new PinnedCard(card, digits, this.picture),
    ];
    this.#last = undefined;
    return this.look(this.picture);
  }

  /** Lets go of pinned cards that have left their slots. */
  keepPins(codes: (string | undefined)[]): void {
    const kept = this.#pins.filter(({ card }) => codes[card.slot] === card.code);
    if (kept.length < this.#pins.length) this.#last = undefined;
    this.#pins = kept;
  }
}
