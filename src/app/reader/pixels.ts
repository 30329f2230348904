import type { Size } from '#core/geometry.ts';
import { accept, refuse, type Result } from '#core/result.ts';
import type { FrameReader, AdvisedObservation } from '#table/frame-reader.ts';
import { faultAfterDecoding, faultBeforeDecoding, type PhotoFault } from '#vision/pixels/photo-file.ts';
import { shrunk, type Picture } from '#vision/pixels/picture.ts';
import { upright } from '#vision/pixels/upright.ts';

export class PixelCanvas {
  readonly #canvas = new OffscreenCanvas(1, 1);
  readonly #context = this.#canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;

  constructor(private readonly smoothing: ImageSmoothingQuality = 'low') {}

  read(source: CanvasImageSource, { width, height }: Size): Picture {
    if (this.#canvas.width !== width || this.#canvas.height !== height) Object.assign(this.#canvas, { width, height });
    this.#context.fillStyle = 'white';
    this.#context.fillRect(0, 0, width, height);
    this.#context.imageSmoothingQuality = this.smoothing;
    this.#context.drawImage(source, 0, 0, width, height);
    return { data: this.#context.getImageData(0, 0, width, height).data, width, height };
  }
}

const PREVIEW_SIDE = 320;

/** A frame that was read comes with its pixels. */
export type Watched = AdvisedObservation & { picture?: Picture };

/** A frame's pixels as the sensor lies, and the degrees clockwise that turn them upright. */
type Copied = Picture & { rotation: number };

/** Shows camera frames to a frame reader. Each size has its canvas, since resizing one is slow. */
export class FrameFeed {
  readonly #preview = new PixelCanvas();
  readonly #whole = new PixelCanvas();
  #bytes = new Uint8Array();

  async show(frameReader: FrameReader, frame: VideoFrame | ImageBitmap, size: Size, now: number): Promise<Watched> {
    const [whole, small] = [shrunk(size), shrunk(size, PREVIEW_SIDE)];
    const copied = 'format' in frame ? await this.#copy(frame).catch(() => undefined) : undefined;
    const preview = copied ? upright(copied, copied.rotation, small) : this.#preview.read(frame, small);
    // Only a canvas scales smoothly.
    const read = (): Picture =>
      copied?.data.length === whole.width * whole.height * 4
        ? upright(copied, copied.rotation, whole)
        : this.#whole.read(frame, whole);
    let picture: Picture | undefined;
    const sight = frameReader.watch({ ...whole, preview, whole: () => (picture = read()) }, now);
    return { ...sight, picture };
  }

  /** Several times faster than a canvas. */
  async #copy(frame: VideoFrame & { rotation?: number; flip?: boolean }): Promise<Copied | undefined> {
    const { rotation, flip, visibleRect } = frame;
    if (rotation === undefined || flip || !visibleRect) return undefined;
    const { width, height } = visibleRect;
    if (this.#bytes.length !== width * height * 4) this.#bytes = new Uint8Array(width * height * 4);
    const planes = await frame.copyTo(this.#bytes, { format: 'RGBA' });
    // A browser that cannot convert says nothing, and gives the camera's own planes.
    return planes.length === 1 ? { width, height, data: this.#bytes, rotation } : undefined;
  }
}

export async function decodePhoto(file: Blob): Promise<Result<Picture, PhotoFault>> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const fault = faultBeforeDecoding(bytes);
  if (fault) return refuse(fault);
  try {
    const photo = await createImageBitmap(file);
    const picture = new PixelCanvas('medium').read(photo, shrunk(photo));
    photo.close();
    return accept(picture);
  } catch {
    return refuse(faultAfterDecoding(bytes));
  }
}

export function encodePicture({ data, width, height }: Picture, quality = 0.95): Promise<Blob> {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  return canvas.convertToBlob({ type: 'image/jpeg', quality });
}
