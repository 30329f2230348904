import { afterEach, expect, test, vi } from 'vitest';
import { check } from '../../bench/check.ts';
import { percentile, setting } from '../../bench/measure.ts';

afterEach(() => {
  process.exitCode = undefined;
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test.each([
  [1, 'ok', undefined],
  [1.01, 'MISS', 1],
  [NaN, 'MISS', 1],
])('a figure of %f against a target of 1 is %s', (value, word, status) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  check('time', value, 1);
  expect([log.mock.calls[0][0].split(' ')[0], process.exitCode]).toEqual([word, status]);
});

test.each(['ten', '', '0', '2.5'])('GAMES=%s is refused', (text) => {
  vi.stubEnv('GAMES', text);
  expect(() => setting('GAMES', 100)).toThrow('GAMES takes a whole number from 1.');
});

test('percentiles go by size, not by the order of the digits', () => {
  expect([0.5, 0.99, 1].map((share) => percentile([100, 9, 20], share))).toEqual([20, 100, 100]);
});
