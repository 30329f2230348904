import { markCertainty } from '../marks.ts';
import type { Models, Networks } from '../networks.ts';
import { FACES, MARKS } from '../specs.ts';
import { onlyChangedPart, onlyNewCrops } from './only-changes.ts';
import { quickFirst } from './quick-first.ts';

/** The networks for the frames of one video: they spare the work that a frame does not need. */
export function videoNetworks(models: Models): Networks {
  const marks = quickFirst(
    models['quick-marks'],
    models.marks,
    (scores) => markCertainty(scores) >= MARKS.thresholds.quick,
  );
  return {
    finder: onlyChangedPart(models.finder),
    faces: onlyNewCrops(models.faces, Object.keys(FACES.classes).length),
    marks: onlyNewCrops(marks, Object.keys(MARKS.classes).length),
  };
}
