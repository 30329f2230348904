import { expect, test } from 'vitest';
import { score } from '../../scripts/scorer.ts';
import { readPicture } from '../../src/vision/reader.ts';
import { labelsIn, networks, pictureOf } from '../support/pictures.ts';

const read = async (scene, change) => readPicture(networks, await pictureOf(`game/${scene}`, change));

test.each(labelsIn('game'))('reads every die and card of $file', async (labels) => {
  const reading = await read(labels.file);
  expect(score([labels], new Map([[labels.file, reading]])).failed).toEqual([]);
  expect(reading.cards.map(({ code }) => code)).toEqual(labels.cards.map(({ code }) => code));
});

test.each([90, 180, 270, 35])(
  'reads cards in their own order when the picture is turned by %i degrees',
  async (angle) => {
    const { cards } = await read('aside.jpg', (photo) => photo.rotate(angle));
    expect(cards.map(({ code }) => code)).toEqual(['3152', 'xx5', '13355']);
  },
);

test('is not sure of a card that the picture’s edge cuts', async () => {
  const [x, , width] = labelsIn('game')[0].cards[2].digits[2];
  const { cards } = await read('cards.jpg', (photo) =>
    photo.extract({ left: 0, top: 0, width: Math.round(x + width / 4), height: 960 }),
  );
  expect(cards.filter(({ sure }) => sure).map(({ code }) => code)).toEqual(['3152', '225']);
});

test.each([
  ['a bare table', (photo) => photo.extract({ left: 0, top: 560, width: 1280, height: 400 })],
  ['a single pixel', (photo) => photo.resize(1, 1)],
  ['a thin strip', (photo) => photo.resize(1900, 3, { fit: 'fill' })],
])('finds nothing in %s', async (_, change) => {
  expect(await read('cards.jpg', change)).toMatchObject({ dice: [], cards: [] });
});
