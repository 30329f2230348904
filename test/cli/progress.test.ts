import { expect, onTestFinished, test, vi } from 'vitest';
import { eachFile } from '../../src/cli/each-file.ts';
import { written } from '../support/files.ts';

test.each([
  [10, []],
  [900, ['3 of 7 files done', '6 of 7 files done']],
])('files that take %i ms each report %j on standard error', async (time, lines) => {
  let now = 0;
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const output = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const errors = vi.spyOn(console, 'error').mockReturnValue();
  await eachFile(Array(7).fill(written({ a: '' })[0]), () => ({ at: (now += time) }));
  expect(errors.mock.calls.flat()).toEqual(lines);
  expect(output).toHaveBeenCalledTimes(7);
});
