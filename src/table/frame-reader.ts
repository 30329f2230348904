import type { Point, Size } from '#core/geometry.ts';
import type { Observation, Reading } from '#core/reading/reading.ts';
import { isShaken } from '#tracking/motion.ts';
import { Pace } from '#tracking/pace.ts';
import { KnownCards, type CardHints } from '#vision/cards/known-cards.ts';
import { ANY_DIE, type SecondOpinion } from '#vision/dice/dice.ts';
import type { TaughtDice } from '#vision/dice/taught-dice.ts';
import { tintOf } from '#vision/dice/tint.ts';
import { drift } from '#vision/motion/drift.ts';
import { movementsOf } from '#vision/motion/movements.ts';
import { changedCells, lightOf, thumbnailOf, type Thumbnail } from '#vision/motion/thumbnail.ts';
import { videoNetworks } from '#vision/motion/video-networks.ts';
import type { Models, Networks } from '#vision/networks.ts';
import type { Picture } from '#vision/pixels/picture.ts';
import { readFrame, readPicture } from '#vision/reader.ts';
import { checkCamera, type CameraAdvice } from './camera-check.ts';

export interface AdvisedReading {
  reading: Reading;
  advice: CameraAdvice | undefined;
}

export interface AdvisedObservation extends Observation {
  advice: CameraAdvice | undefined;
  /** How far the view has slid since it was last read, in the frame's pixels. */
  drift: Point;
}

/** A frame of a video. The small `preview` tells what moves, and the `whole` is only fetched for reading. */
export interface Frame extends Size {
  preview: Picture;
  whole(): Picture;
}

/** Frames in, observations out. Only frames that may show something new are read. */
export class FrameReader {
  #taught: TaughtDice | undefined;
  #beingTaught = false;
  readonly #known = new KnownCards();
  readonly #pace = new Pace();
  #previous: Thumbnail | undefined;
  #last: (AdvisedReading & { thumbnail: Thumbnail }) | undefined;
  readonly #video: Networks;

  constructor(readonly networks: Models) {
    this.#video = videoNetworks(networks);
  }

  watch(frame: Frame, now: number): AdvisedObservation {
    const thumbnail = thumbnailOf(frame.preview);
    const [size, last] = [{ width: frame.width, height: frame.height }, this.#last];
    const movements = movementsOf(changedCells(this.#previous ?? thumbnail, thumbnail), thumbnail, size);
    const changed = !last || changedCells(last.thumbnail, thumbnail).includes(1);
    this.#previous = thumbnail;
    if (!this.#pace.due({ ...size, movements }, changed, now) && last) {
      const [x, y] = changed && isShaken(movements, last.reading) ? drift(last.thumbnail, thumbnail) : [0, 0];
      const cell = size.width / thumbnail.width;
      return { ...size, movements, advice: last.advice, drift: [x * cell, y * cell] };
    }
    const picture = frame.whole();
    const sight = this.#advised(readFrame(this.#video, picture, this.#secondOpinion), picture, thumbnail);
    this.#last = { ...sight, thumbnail };
    this.#pace.note(sight.reading, now);
    return { ...size, ...sight, movements, drift: [0, 0] };
  }

  read(picture: Picture): AdvisedReading {
    return this.#advised(readPicture(this.networks, picture, this.#secondOpinion), picture, thumbnailOf(picture));
  }

  get #secondOpinion(): SecondOpinion | undefined {
    return this.#beingTaught ? ANY_DIE : this.#taught;
  }

  #advised(found: Reading, picture: Picture, thumbnail: Thumbnail): AdvisedReading {
    const dice = found.dice.map((die) => ({ ...die, tint: tintOf(picture, die.box) }));
    const reading = this.#known.amend({ ...found, dice }, picture);
    return { reading, advice: checkCamera(reading, lightOf(thumbnail)) };
  }

  /** For a new watcher, who has not been told of the last reading. */
  lookAfresh(): void {
    this.#previous = undefined;
    this.#pace.hurry();
  }

  use(taught: TaughtDice | undefined): void {
    this.#taught = taught;
    this.#pace.hurry();
  }

  expectTeaching(beingTaught: boolean): void {
    this.#beingTaught = beingTaught;
    this.#pace.hurry();
  }

  /** For cards that the networks cannot read. */
  know(hints: CardHints): void {
    this.#known.use(hints);
    this.#pace.hurry();
  }
}
