// npm run score -- FOLDER [--teach LESSON]: runs `knacker read` on a labelled folder and counts what it gets right.
import { execFileSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { KNACKER } from '../harness/server.ts';
import { readLabels } from '../src/cli/labelled-folder.ts';
import type { Reading } from '../src/core/reading.ts';
import { score, type Tally } from './scorer.ts';

const [folder, ...flags] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder of photos with a labels.json.');

const photos = await readLabels(folder);
const output = execFileSync(
  process.execPath,
  [KNACKER, 'read', ...flags, ...photos.map(({ file }) => join(folder, file))],
  {
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'inherit'],
  },
);
const lines = output
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Reading & { file: string });
const { dice, cards, failed } = score(photos, new Map(lines.map((line) => [basename(line.file), line])));

const share = (part: number, whole: number): string =>
  whole ? `${part}/${whole} (${((100 * part) / whole).toFixed(1)}%)` : '-';
const summary = ({ count, right, sureAndRight, sureButWrong }: Tally): string =>
  `right ${share(right, count)}, sure and right ${share(sureAndRight, count)}, sure but wrong ${sureButWrong}`;

console.log(`Photos: wholly right ${share(photos.length - failed.length, photos.length)}`);
console.log(`Dice:   ${summary(dice)}`);
console.log(`Cards:  ${summary(cards)}`);
console.log(`Failed: ${failed.join(' ') || 'none'}`);
