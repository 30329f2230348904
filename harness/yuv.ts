import type { Size } from '../src/core/geometry.ts';

export const FRAME = { width: 1280, height: 960 };

/** I420, as cameras give it. */
export function toYuv(rgb: ArrayLike<number>, { width, height }: Size = FRAME, channels = 3): Uint8Array {
  const yuv = new Uint8Array(width * height * 1.5);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pixel = y * width + x;
      const red = rgb[pixel * channels] ?? 0;
      const green = rgb[pixel * channels + 1] ?? 0;
      const blue = rgb[pixel * channels + 2] ?? 0;
      const colour = width * height + (y >> 1) * (width / 2) + (x >> 1);
      yuv[pixel] = 16 + 0.257 * red + 0.504 * green + 0.098 * blue;
      yuv[colour] = 128 - 0.148 * red - 0.291 * green + 0.439 * blue;
      yuv[colour + (width * height) / 4] = 128 + 0.439 * red - 0.368 * green - 0.071 * blue;
    }
  }
  return yuv;
}
