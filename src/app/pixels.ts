import type { Size } from '../core/geometry.ts';
import { accept, refuse, type Result } from '../core/result.ts';
import type { Eye, LiveSight } from '../table/eye.ts';
import { faultAfterDecoding, faultBeforeDecoding, type PhotoFault } from '../vision/photo-file.ts';
import { shrunk, type Picture } from '../vision/picture.ts';

/** A canvas for getting pixels out of what the browser can draw. */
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
    return this.#context.getImageData(0, 0, width, height);
  }
}

const PREVIEW_SIDE = 320;

/** Shows camera frames to an eye. Each size has its canvas, since resizing one is slow. */
export class FrameFeed {
  readonly #preview = new PixelCanvas();
  readonly #whole = new PixelCanvas();

  show(eye: Eye, frame: CanvasImageSource, size: Size, now: number): LiveSight {
    const whole = shrunk(size);
    const preview = this.#preview.read(frame, shrunk(size, PREVIEW_SIDE));
    return eye.watch({ ...whole, preview, whole: () => this.#whole.read(frame, whole) }, now);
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

export function encodePicture({ data, width, height }: Picture): Promise<Blob> {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.95 });
}
