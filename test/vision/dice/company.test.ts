import { expect, test } from 'vitest';
import { inCompany } from '../../../src/vision/dice/company.ts';
import { strongest } from '../../../src/vision/finder.ts';

const picture = { width: 200, height: 200, data: new Uint8Array(200 * 200 * 4) };

const die = (face, top, score, sure = true) => ({
  kind: 'die',
  face,
  box: [80, top, 40, 50],
  score,
  belief: score,
  sure,
  plain: sure,
});

test.each([
  ['keeps a die that stands right behind another', die(2, 81, 0.7), [5, 2]],
  ['keeps it even if it was found faintly', die(2, 81, 0.4), [5, 2]],
  ['takes the same face there for one die found twice', die(5, 81, 0.7), [5]],
  ['takes a doubtful face there for a slipped box', die(2, 81, 0.7, false), [5]],
  ['takes a nearer find for the same die, whatever its face', die(2, 90, 0.7), [5]],
])('from a low angle, the reader %s', (_, behind, faces) => {
  expect(inCompany(picture, strongest([die(5, 100, 0.8), behind])).map(({ face }) => face)).toEqual(faces);
});
