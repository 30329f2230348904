import type { Size } from '#core/geometry.ts';

/** Upright pixels, four bytes each, as in `ImageData`. */
export interface Picture extends Size {
  data: Uint8Array | Uint8ClampedArray;
}

/** Four bytes to a number. Every platform that runs WASM is little-endian, so red is the lowest. */
export function pixelsOf({ data }: Picture): Int32Array {
  const aligned = data.byteOffset % 4 === 0 ? data : Uint8Array.from(data);
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
}

/** Photos are decoded no larger than this: the reader gains nothing from more. */
export const LONGEST_SIDE = 1920;

export function shrunk({ width, height }: Size, longestSide = LONGEST_SIDE): Size {
  const scale = Math.min(1, longestSide / Math.max(width, height));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}
