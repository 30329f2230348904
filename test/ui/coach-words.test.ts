import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { simpleOdds } from '../../src/ui/words/coach.ts';

test('every chance of failing has plain odds within a sixteenth of it', () => {
  const chances = range(5).flatMap((misses) => range(5).map((dice) => ((misses + 1) / 6) ** (dice + 1)));
  for (const chance of chances) {
    const { times, of } = simpleOdds(chance);
    expect(Math.abs(times / of / chance - 1)).toBeLessThanOrEqual(1 / 16);
  }
  expect([1 / 4, 2 / 3, 1 / 36].map(simpleOdds).map(({ times, of }) => `${times}/${of}`)).toEqual([
    '1/4',
    '2/3',
    '1/36',
  ]);
});
