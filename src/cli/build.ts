import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from './package-files.ts';

export const APP_FOLDER = packagePath('dist/app');

const SOURCES = [
  'src',
  'public',
  'translations/built',
  'models/finder',
  'models/faces',
  'models/marks',
  'models/quick-marks',
  'index.html',
  'vite.config.ts',
  'package-lock.json',
];

function lastChange(path: string): number {
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

/** In a checkout, builds the app if it is missing or older than its sources. An installed package comes built. */
export async function buildIfStale(): Promise<void> {
  if (!existsSync(packagePath('vite.config.ts'))) return;
  const lastWritten = join(APP_FOLDER, 'sw.js');
  if (existsSync(lastWritten) && SOURCES.every((path) => lastChange(packagePath(path)) < lastChange(lastWritten)))
    return;
  console.error('Building the app…');
  const { build } = await import('vite');
  await build({ root: packagePath(''), logLevel: 'warn' });
}
