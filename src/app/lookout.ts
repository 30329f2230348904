import { transfer } from 'comlink';
import type { Box, Point } from '../core/geometry.ts';
import type { CameraAdvice } from '../table/camera-check.ts';
import { Follower } from '../table/follower.ts';
import { drift } from '../vision/drift.ts';
import type { PhotoFault } from '../vision/photo-file.ts';
import { shrunk, type Picture } from '../vision/picture.ts';
import type { PinnedCode } from '../vision/pinned-card.ts';
import type { Camera } from './camera.ts';
import { Observable } from './observable.ts';
import { PixelCanvas } from './pixels.ts';
import type { Reader } from './reader.ts';

const FRAME_MS = 125;
const DRIFT_SIDE = 96;

/** Feeds camera frames or photos to the reader, one at a time, for as long as a screen needs them. */
export class Lookout extends Observable {
  readonly follower = new Follower();
  reader: 'loading' | 'ready' | 'failed' = 'loading';
  advice: CameraAdvice | undefined;
  /** The address of the photo that stands in for the camera. */
  photo: string | undefined;
  photoFault: PhotoFault | undefined;
  readingPhoto = false;
  #run = 0;
  #frozen = false;
  #canvas: PixelCanvas | undefined;
  /** A small copy of the frame that the table was last read from. */
  #anchor: Picture | undefined;

  constructor(
    readonly camera: Camera,
    readonly worker: Reader,
  ) {
    super();
  }

  async watch(): Promise<void> {
    const run = ++this.#run;
    this.#showPhoto(undefined);
    void this.camera.start();
    await this.#reading(async () => {
      while (run === this.#run) {
        const pause = new Promise((resolve) => setTimeout(resolve, FRAME_MS));
        if (!this.#frozen && this.camera.hasFrame()) await this.#readFrame(run);
        await pause;
      }
    });
  }

  stop(): void {
    this.#run++;
    this.#anchor = this.advice = undefined;
    this.follower.lookAway();
    this.camera.stop();
    this.#showPhoto(undefined);
  }

  /** Holds the picture still at the frame last read, for tapping on. */
  async freeze(): Promise<void> {
    if (this.photo) return;
    this.#frozen = true;
    const frame = await this.worker.use((api) => api.latestPicture());
    if (this.#frozen as boolean) this.#showPhoto(frame);
  }

  async pin(card: PinnedCode, digits: Box[]): Promise<void> {
    const sight = await this.worker.use((api) => api.pin(card, digits));
    if (sight && !this.#frozen) this.follower.seeCards(sight.reading);
    this.changed();
  }

  thaw(): void {
    if (this.#frozen) this.#showPhoto(undefined);
    this.#frozen = false;
  }

  async readPhoto(file: Blob): Promise<void> {
    this.#run++;
    this.camera.stop();
    this.readingPhoto = true;
    this.photoFault = undefined;
    this.changed();
    await this.#reading(async () => {
      const seen = await this.worker.use(async (api) => api.lookAtPhoto(file));
      if (!seen.ok) return void (this.photoFault = seen.reason);
      this.follower.seePhoto(seen.value.reading);
      this.advice = seen.value.advice;
      this.#showPhoto(seen.value.upright);
    });
    this.readingPhoto = false;
    this.changed();
  }

  /** How far the live picture has slid since it was last read, in pixels of the reading. */
  drift(): Point {
    const { table } = this.follower;
    if (!table || !this.#anchor || this.photo || !this.camera.hasFrame()) return [0, 0];
    const [x, y] = drift(this.#anchor, this.#smallFrame());
    return [(x * table.width) / this.#anchor.width, (y * table.height) / this.#anchor.height];
  }

  async #readFrame(run: number): Promise<void> {
    const small = this.#smallFrame();
    // A frame can be lost while the camera restarts or the phone turns.
    const frame = await createImageBitmap(this.camera.video).catch(() => undefined);
    if (!frame) return;
    const { reading, advice } = await this.worker.use((api) => api.look(transfer(frame, [frame])));
    if (run !== this.#run) return;
    this.follower.see(reading, performance.now());
    this.advice = advice;
    this.#anchor = small;
    this.changed();
  }

  #smallFrame(): Picture {
    const { video } = this.camera;
    return (this.#canvas ??= new PixelCanvas()).read(
      video,
      shrunk({ width: video.videoWidth, height: video.videoHeight }, DRIFT_SIDE),
    );
  }

  async #reading(work: () => Promise<void>): Promise<void> {
    try {
      await this.worker.use((api) => api.ready());
      this.reader = 'ready';
      this.changed();
      await work();
    } catch (error) {
      console.error(error);
      this.reader = 'failed';
      this.changed();
    }
  }

  #showPhoto(photo: Blob | undefined): void {
    if (this.photo) URL.revokeObjectURL(this.photo);
    this.photo = photo && URL.createObjectURL(photo);
    this.photoFault = undefined;
    this.changed();
  }
}
