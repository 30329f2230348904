import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { fixture } from '../../harness/phone.ts';

const original = readFileSync(fixture('game/roll-1.jpg'));
const photo = () => sharp(original);

/** For each EXIF orientation, how the upright picture is stored. */
const STORED = {
  2: (upright) => upright.flop(),
  3: (upright) => upright.rotate(180),
  4: (upright) => upright.flip(),
  5: (upright) => upright.flop().rotate(270),
  6: (upright) => upright.rotate(270),
  7: (upright) => upright.flop().rotate(90),
  8: (upright) => upright.rotate(90),
};

const resolved = async (files) =>
  Object.fromEntries(
    await Promise.all(Object.entries(files).map(async ([name, file]) => [name, await file.toBuffer()])),
  );

/** One scene, as people save it. */
export const goodPhotos = () =>
  resolved({
    'PROGRESSIVE.JPEG': photo().jpeg({ progressive: true }),
    'grey.jpg': photo().toColourspace('b-w').jpeg(),
    'alpha.png': photo().ensureAlpha(0.95).png({ compressionLevel: 1 }),
    '16-bit.PNG': photo().toColourspace('rgb16').png({ compressionLevel: 1 }),
    'lossy.webp': photo().webp({ effort: 0 }),
    'png-named.jpg': photo().png({ compressionLevel: 1 }),
    '48-megapixels.jpg': photo().resize(8000, 6000, { kernel: 'linear' }).jpeg({ optimiseCoding: false }),
    ...Object.fromEntries(
      Object.entries(STORED).map(([exif, store]) => [
        `exif-${exif}.jpg`,
        store(photo()).withMetadata({ orientation: +exif }).jpeg(),
      ]),
    ),
  });

/** Files that give no picture, with a word that the message must hold. */
export async function badPhotos() {
  const { png, webp } = await resolved({ png: photo().resize(200).png(), webp: photo().resize(200).webp() });
  const huge = Buffer.from(png);
  huge.writeUInt32BE(900_000, 16);
  return [
    ['empty.jpg', Buffer.alloc(0), /empty/],
    ['notes.jpg', Buffer.from('Buy milk'), /not a picture/],
    ['iphone.heic', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), /HEIC/],
    ['half.jpg', original.subarray(0, original.length / 2), /cut off/],
    ['half.png', png.subarray(0, png.length / 2), /cut off/],
    ['half.webp', webp.subarray(0, webp.length / 2), /cut off/],
    ['scrambled.png', Buffer.from(png).fill(7, 24, 33), /damaged/],
    ['huge.png', huge, /120 megapixels/],
  ];
}
