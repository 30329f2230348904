import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { KNACKER } from '../../harness/server.ts';
import { pictureOf } from '../support/pictures.ts';

const folder = mkdtempSync(join(tmpdir(), 'knacker-'));
afterAll(() => rmSync(folder, { recursive: true }));

// The tests need no ffmpeg. This one hands on a file that already holds ffmpeg's frames, or else its complaint.
const STAND_IN = `#!${process.execPath}
const bytes = require('node:fs').readFileSync(process.argv.find((word) => word.startsWith('file:')).slice(5));
if (bytes[0] === 80) process.stdout.write(bytes);
else (console.error(String(bytes)), (process.exitCode = 1));`;
writeFileSync(join(folder, 'ffmpeg'), STAND_IN, { mode: 0o755 });

const watch = (file, PATH = folder) =>
  spawnSync(process.execPath, [KNACKER, 'watch', join(folder, file)], {
    encoding: 'utf8',
    env: { ...process.env, PATH },
  });

async function frames(scene, count) {
  const { width, height, data } = await pictureOf(`game/${scene}.jpg`);
  const header = `P7\nWIDTH ${width}\nHEIGHT ${height}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n`;
  return Array(count)
    .fill([Buffer.from(header), data])
    .flat();
}

test('watch prints a roll once, with its time, though it rests for only half a second', async () => {
  const scenes = [await frames('cards', 4), await frames('roll-1', 6), await frames('cards', 3)];
  writeFileSync(join(folder, 'roll.video'), Buffer.concat(scenes.flat()));
  const { status, stdout } = watch('roll.video');
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    { at: expect.closeTo(0.5, 0.5), faces: [2, 2, 4, 4, 'chip'], sure: true },
  ]);
});

test.each([
  ['notes.txt', folder, 'no video that ffmpeg can read: Invalid data found'],
  ['song.wav', folder, 'The file holds no video.'],
  ['missing.mp4', folder, 'There is no such file.'],
  ['notes.txt', join(folder, 'nowhere'), 'watch needs the program ffmpeg'],
])('watch names what is wrong with %s (case %#)', (file, path, cause) => {
  writeFileSync(join(folder, 'notes.txt'), 'Invalid data found');
  writeFileSync(
    join(folder, 'song.wav'),
    "Stream map '0:v:0' matches no streams.\nTo ignore this, add a trailing '?'.",
  );
  expect(watch(file, path)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
});
