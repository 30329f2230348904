import type { Labels, PhotoLabels } from '../core/labels.ts';
import { recordOf, type SavedGame } from './saved-game.ts';

function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const stamp = (time: number): string => new Date(time).toISOString().slice(0, 19).replace(/\D/g, '-');

export function saveRecord(game: SavedGame): void {
  download(
    `code-knacker-${stamp(game.startedAt)}.json`,
    new Blob([JSON.stringify(recordOf(game))], { type: 'application/json' }),
  );
}

/** A zip that unpacks to a labelled folder. */
export async function savePicture(picture: Blob, shown: Omit<PhotoLabels, 'file'>): Promise<void> {
  const { zipSync, strToU8 } = await import('fflate');
  const name = `table-${stamp(Date.now())}`;
  const labels: Labels = { images: [{ file: `${name}.jpg`, ...shown }] };
  const files = {
    [`${name}.jpg`]: new Uint8Array(await picture.arrayBuffer()),
    'labels.json': strToU8(JSON.stringify(labels)),
  };
  download(`${name}.zip`, new Blob([new Uint8Array(zipSync(files, { level: 0 }))], { type: 'application/zip' }));
}
