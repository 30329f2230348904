import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { KNACKER } from '../../harness/server.ts';

/** Writes files into a folder that goes when the test ends. */
export function written(files) {
  const folder = mkdtempSync(join(tmpdir(), 'knacker-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return Object.entries(files).map(([name, content]) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  });
}

export function knacker(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [KNACKER, ...args], { encoding: 'utf8' });
  return {
    status,
    stdout,
    stderr,
    lines: () =>
      stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}
