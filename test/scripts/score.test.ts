import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture } from '../../harness/phone.ts';
import { packagePath } from '../../src/cli/package-files.ts';
import { written } from '../support/files.ts';

const score = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'scripts/score.ts', ...args], {
    cwd: packagePath(''),
    encoding: 'utf8',
  });

test('a photo in a subfolder is scored, and a missing one is named and counts as failed', () => {
  const labels = JSON.parse(readFileSync(fixture('game/labels.json'), 'utf8')).images.find(
    ({ file }) => file === 'roll-1.jpg',
  );
  const images = ['gone.jpg', 'monday/a.jpg'].map((file) => ({ ...labels, file }));
  const folder = dirname(written({ 'labels.json': JSON.stringify({ images }) })[0]);
  cpSync(fixture('game/roll-1.jpg'), join(folder, 'monday/a.jpg'));
  expect(score(folder)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/wholly right 1\/2 [^]*right 5\/10 [^]*Failed: gone.jpg\n$/),
    stderr: expect.stringContaining('gone.jpg: There is no such file.'),
  });
});

test('a folder without labels gets one line that says so', () => {
  const stderr = `score: ${join('nowhere', 'labels.json')}: There is no such file.\n`;
  expect(score('nowhere')).toMatchObject({ status: 2, stdout: '', stderr });
});
