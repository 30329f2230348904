import { expect, test } from 'vitest';
import { upright } from '../../../src/vision/pixels/upright.ts';

const frameOf = (rows) => ({
  width: rows[0].length,
  height: rows.length,
  data: Uint8Array.from(Array.from(rows.join('')).flatMap((digit) => [Number(digit), 7, 8, 255])),
});

test.each([
  [0, ['123', '456']],
  [90, ['41', '52', '63']],
  [180, ['654', '321']],
  [270, ['36', '25', '14']],
])('a frame is turned by %i degrees clockwise', (rotation, rows) => {
  const turned = frameOf(rows);
  expect([...upright(frameOf(['123', '456']), rotation, turned).data]).toEqual([...turned.data]);
});

test('a smaller picture takes the middle of each block', () => {
  const small = upright(frameOf(['000000', '010020', '000000']), 90, { width: 1, height: 2 });
  expect([...small.data]).toEqual([...frameOf(['1', '2']).data]);
});
