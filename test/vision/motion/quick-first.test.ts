import { expect, test } from 'vitest';
import { quickFirst } from '../../../src/vision/motion/quick-first.ts';

test('each doubted crop gets the careful scores, in its own place', () => {
  const network = (mark) => (input) => ({ scores: Float32Array.from([...input].flatMap((crop) => [crop, mark])) });
  const both = quickFirst(network(0), network(1), ([crop]) => crop % 2 === 0);
  const { scores } = both(Float32Array.of(3, 4, 6, 7), [4, 1, 1, 1], ['scores']);
  expect([...scores]).toEqual([3, 1, 4, 0, 6, 0, 7, 1]);
});
