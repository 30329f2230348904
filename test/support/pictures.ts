import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { fixture } from '../../harness/phone.ts';
import { decodePhoto } from '../../src/cli/decode.ts';
import { modelFiles } from '../../src/cli/package-files.ts';
import { cutExample } from '../../src/vision/dice/taught-dice.ts';
import { loadNetworks } from '../../src/vision/networks.ts';

export const networks = await loadNetworks(modelFiles);

export const labelsIn = (folder) => JSON.parse(readFileSync(fixture(`${folder}/labels.json`), 'utf8')).images;

export const labelsOf = (scene) => labelsIn('game').find(({ file }) => file === `${scene}.jpg`);

/** A fixture's pixels, after whatever `change` does to it with sharp. */
export async function pictureOf(path, change = (photo) => photo) {
  return (
    await decodePhoto(
      await change(sharp(fixture(path)))
        .png({ compressionLevel: 0 })
        .toBuffer(),
    )
  ).picture;
}

export async function examplesIn(folder) {
  const photos = labelsIn(folder).map(async ({ file, dice }) => {
    const picture = await pictureOf(`${folder}/${file}`);
    return dice.map(({ box, face }) => cutExample(picture, box, face));
  });
  return (await Promise.all(photos)).flat();
}
