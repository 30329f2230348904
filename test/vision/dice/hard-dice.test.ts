import { expect, test } from 'vitest';
import { score } from '../../../scripts/scorer.ts';
import { boxAt, boxesAway, middleOf } from '../../../src/core/geometry.ts';
import { hintForDice } from '../../../src/table/camera-check.ts';
import { lookAtDice } from '../../../src/vision/dice/looks.ts';
import { readPicture } from '../../../src/vision/reader.ts';
import { labelsIn, networks, pictureOf } from '../../support/pictures.ts';

const labelsOf = (scene) => labelsIn('hard-dice').find(({ file }) => file === `${scene}.jpg`);
const read = async (scene, change) => readPicture(networks, await pictureOf(`hard-dice/${scene}.jpg`, change));
const facesOf = ({ dice }) => dice.map(({ face, sure }) => ({ face, sure }));

test.each([
  ['bold numerals of an unseen typeface on pearly plastic', 'pearly'],
  ['see-through dice', 'see-through'],
  ['a die that fills half of the picture', 'close'],
  ['dice of 16 pixels', 'far'],
  ['dice in a heap', 'heap'],
  ['dice under a harsh green lamp', 'lamp'],
])('reads %s', async (_, scene) => {
  const { failed, dice } = score([labelsOf(scene)], new Map([[`${scene}.jpg`, await read(scene)]]));
  expect(failed).toEqual([]);
  expect(dice.sureAndRight).toBeGreaterThanOrEqual(0.8 * dice.count);
});

test.each([
  ['tiles, keys and counters', 'tiles'],
  ['dice without six faces', 'polyhedra'],
])('is sure of no die on a table full of %s', async (_, scene) => {
  expect((await read(scene)).dice.filter(({ sure }) => sure)).toEqual([]);
});

test.each([1280, 1920])('finds dice of 16 pixels in a photo of %i', async (width) => {
  const [across, down] = [(width - 640) / 2, (width - 640) * 0.375];
  const sides = { top: down, bottom: down, left: across, right: across, extendWith: 'copy' };
  const { dice } = await read('far', (photo) => photo.extend(sides));
  expect(dice.map(({ face }) => face)).toEqual([2, 3, 4, 5, 6]);
});

test('does not take the pips of a large die for the markers of a card', async () => {
  const asMarkers = (input, shape, outputs) => {
    const { cells } = networks.finder(input, shape, outputs);
    const channels = cells.length / ((shape[1] * shape[2]) / 64);
    if (shape[2] === 576)
      for (const cell of [0, 8, 16, 24, 32, 40]) cells.set([-9, 9, -9, 0, 0, 0, 0], cell * channels);
    return { cells };
  };
  expect(facesOf(readPicture({ ...networks, finder: asMarkers }, await pictureOf('hard-dice/close.jpg')))).toEqual([
    { face: 5, sure: true },
  ]);
});

test.each([48, 64, 90, 130, 180, 260, 370, 520])('reads a die with %i pixels of table round it', async (margin) => {
  const sides = { top: margin, bottom: margin, left: margin, right: margin, extendWith: 'copy' };
  const reading = await read('close', (photo) => photo.resize(160).extend(sides));
  expect(facesOf(reading)).toEqual([{ face: 5, sure: true }]);
});

test.each([0.5, 3])('reads the same in a photo %d times the size', async (times) => {
  expect(facesOf(await read('heap', (photo) => photo.resize(640 * times)))).toEqual(facesOf(await read('heap')));
});

test.each([0.15, 0.25, 0.35])('says to move back from one huge die of which %d is cut off', async (cut) => {
  const [x, y, width, height] = labelsOf('close').dice[0].box.map(Math.round);
  const part = { left: x + Math.round(cut * width), top: y - 30, width: width + 60, height: height + 60 };
  const reading = await read('close', (photo) => photo.extract(part));
  expect([reading.dice.length + reading.unread.length, hintForDice(reading)]).toEqual([1, 'too-close']);
});

test.each([
  ['aside', 0.2, 1],
  ['too small', 0, 0.7],
  ['too large', 0, 1.4],
])('moves a box that is %s onto its die', async (_, aside, zoom) => {
  const [{ dice }, picture] = [labelsOf('pearly'), await pictureOf('hard-dice/pearly.jpg')];
  const slipped = ({ box }) =>
    boxAt([middleOf(box)[0] + aside * box[2], middleOf(box)[1]], zoom * box[2], zoom * box[3]);
  lookAtDice(networks.faces, picture, dice.map(slipped)).forEach(({ box }, index) => {
    expect(boxesAway(dice[index].box, middleOf(box))).toBeLessThan(0.1);
    expect(Math.abs(Math.log(box[2] / dice[index].box[2]))).toBeLessThan(0.2);
  });
});

test('is not sure of a speck', async () => {
  const shrunken = (photo) => photo.resize(400).extend({ right: 176, extendWith: 'copy' });
  const { dice } = await read('far', shrunken);
  expect(new Set(dice.map(({ sure }) => sure))).toEqual(new Set([false]));
});

test('says so when something like a die has no face that can be read', async () => {
  const blind = (input, shape, outputs) => {
    const { scores, embedding } = networks.faces(input, shape, outputs);
    return { scores: scores.map((_, index) => (index % (scores.length / shape[0]) ? 0 : 20)), embedding };
  };
  const reading = readPicture({ ...networks, faces: blind }, await pictureOf('hard-dice/pearly.jpg'));
  expect([reading.dice.length, reading.unread.length, hintForDice(reading)]).toEqual([0, 5, 'unread-die']);
});
