import { encloses, frameOf, grow, sideOf } from '../core/geometry.ts';
import { mean } from '../core/lists.ts';
import type { Reading } from '../core/reading.ts';
import type { Light } from '../vision/thumbnail.ts';

export type CameraAdvice = 'black' | 'too-dark' | 'glare' | 'cut-off' | 'too-far' | 'too-steep';

/** The one thing to change first, if any. */
export function checkCamera(reading: Reading, { highlights, blownOut }: Light): CameraAdvice | undefined {
  if (highlights < 12) return 'black';
  if (highlights < 60) return 'too-dark';
  const digits = reading.cards.flatMap((card) => card.digits);
  if (digits.some((box) => !encloses(frameOf(reading), grow(box, 0.5 * sideOf(box))))) return 'cut-off';
  if (mean(digits.map(sideOf)) < Math.max(20, 0.026 * Math.max(reading.width, reading.height))) return 'too-far';
  // Circles are seen as ellipses, and one half as high as wide means 60 degrees from above.
  if (mean(digits.map((box) => Math.min(box[2], box[3]) / sideOf(box))) < 0.55) return 'too-steep';
  const allRead = reading.cards.filter((card) => card.sure).length >= 3;
  return blownOut > 0.04 && !allRead ? 'glare' : undefined;
}
