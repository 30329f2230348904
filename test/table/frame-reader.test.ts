import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { fixture } from '../../harness/phone.ts';
import { contains, middleOf } from '../../src/core/geometry.ts';
import { FrameReader } from '../../src/table/frame-reader.ts';
import { FRAME_MS } from '../../src/tracking/pace.ts';
import { learn } from '../../src/vision/dice/taught-dice.ts';
import { drift } from '../../src/vision/motion/drift.ts';
import { digitBoxes } from '../../src/vision/cards/pinned-rows.ts';
import { movementsOf } from '../../src/vision/motion/movements.ts';
import { changedCells, thumbnailOf } from '../../src/vision/motion/thumbnail.ts';
import { examplesIn, labelsIn, labelsOf, networks, pictureOf } from '../support/pictures.ts';
import { seeded } from '../support/games/random-game.ts';

function noisy(picture, seed, reach = 8) {
  const below = seeded(seed);
  return {
    ...picture,
    data: Uint8ClampedArray.from(picture.data).map((value) => value + below(2 * reach + 1) - reach),
  };
}

test('a still scene is not read again, sensor noise and all, but one new marker is noticed', async () => {
  const frameReader = new FrameReader(networks);
  const read = vi.fn((picture) => picture);
  const scene = await pictureOf('game/roll-1.jpg');
  let now = 0;
  const watch = (frames, count) =>
    Array.from({ length: count }, (_, frame) => {
      const preview = frames[frame % frames.length];
      return frameReader.watch({ ...scene, preview, whole: () => read(preview) }, (now += FRAME_MS)).reading;
    }).findLast(Boolean);
  watch([noisy(scene, 1), noisy(scene, 2)], 60);
  expect(read).toHaveBeenCalledTimes(2);

  const marked = await pictureOf('game/roll-1-marked.jpg');
  expect(watch([noisy(marked, 9)], 4).cards[1].code).toBe('x25');
});

test('a video is read with the dice that were taught while it ran', async () => {
  const [frameReader, scene] = [new FrameReader(networks), await pictureOf(`odd-dice/${labelsIn('odd-dice')[0].file}`)];
  const watch = (now) => frameReader.watch({ ...scene, preview: scene, whole: () => scene }, now).reading;
  const sureFaces = (reading) => reading.dice.filter(({ sure }) => sure).map(({ face }) => face);
  expect(sureFaces(watch(0)).length).toBeLessThan(3);

  frameReader.use(learn(networks.faces, await examplesIn('odd-dice-lesson')).taught);
  const after = sureFaces(watch(1000));
  expect(after.length).toBeGreaterThan(3);
  expect(after).toEqual(sureFaces(frameReader.read(scene).reading));
});

test('the heavy noise of a dim room is no movement', async () => {
  const scene = await pictureOf('game/roll-1.jpg', (photo) => photo.resize(320));
  const [one, other] = [1, 2].map((seed) => thumbnailOf(noisy(scene, seed, 24)));
  expect(movementsOf(changedCells(one, other), one, scene)).toEqual([]);
});

test('a dim picture gets advice and a good one none', async () => {
  expect(new FrameReader(networks).read(await pictureOf('game/cards.jpg')).advice).toBeUndefined();
  expect(new FrameReader(networks).read(await pictureOf('game/cards.jpg', (photo) => photo.linear(0.2))).advice).toBe(
    'too-dark',
  );
});

describe('a card that was pointed out', () => {
  const blind = { ...networks, finder: () => ({ cells: new Float32Array() }) };

  async function pinned(slot, rows, ends, { nets = blind, code = labelsOf('cards').cards[slot].code } = {}) {
    const [frameReader, picture] = [new FrameReader(nets), await pictureOf('game/cards.jpg')];
    const { value, digits } = labelsOf('cards').cards[slot];
    const taps = ends.map((place) => middleOf(digits[place]));
    const card = { code, value, covered: digits.map(() => false) };
    const read = frameReader.read(picture).reading.cards;
    frameReader.know({ pins: [{ id: 'pin', slot, card, digits: digitBoxes(rows, taps), picture, read }], deck: [] });
    return frameReader;
  }
  const codesIn = async (frameReader, scene) =>
    frameReader
      .read(await pictureOf(`game/${scene}.jpg`))
      .reading.cards.map(({ code }) => code)
      .sort();

  test.each([
    ['roll-1', 1, [3], [0, 2]],
    ['aside', 1, [3], [0, 2]],
    ['roll-1-moved', 1, [3], [0, 2]],
    ['roll-1-moved', 2, [3, 2], [0, 2, 3, 4]],
  ])('is followed without the networks into %s, markers and all (card %i)', async (scene, slot, rows, ends) => {
    const { cards } = (await pinned(slot, rows, ends)).read(await pictureOf(`game/${scene}.jpg`)).reading;
    const { code, digits } = labelsOf(scene).cards[slot];
    expect(cards).toMatchObject([{ code }]);
    expect(cards[0].digits.map((box, place) => contains(digits[place], middleOf(box)))).not.toContain(false);
  });

  test('is not taken for the different card that lies in its place', async () => {
    expect(await codesIn(await pinned(1, [3], [0, 2]), 'refill')).toEqual([]);
    expect(await codesIn(await pinned(1, [3], [0, 2], { nets: networks }), 'refill')).toEqual(['13355', '311', '3152']);
  });

  test('is not sure of a card that differs in one digit', async () => {
    const [, , five] = labelsOf('cards').cards[1].digits;
    const [left, top, width, height] = labelsOf('cards').cards[1].digits[0].map(Math.round);
    const two = await sharp(fixture('game/cards.jpg')).extract({ left, top, width, height }).toBuffer();
    const over = { input: two, left: Math.round(five[0]), top: Math.round(five[1]) };
    const other = await pictureOf('game/cards.jpg', (photo) => photo.composite([over]));
    expect((await pinned(1, [3], [0, 2])).read(other).reading.cards).toMatchObject([{ sure: false, codeSure: false }]);
  });

  test('stands against the misreading that it corrected, and gives way to any other sure one', async () => {
    const frameReader = await pinned(1, [3], [0, 2], { nets: networks, code: '414' });
    expect(await codesIn(frameReader, 'roll-1')).toEqual(['13355', '3152', '414']);

    const [picture, { digits }] = [await pictureOf('game/cards.jpg'), labelsOf('cards').cards[1]];
    const card = { code: '414', value: 2, covered: [false, false, false] };
    frameReader.know({ pins: [{ id: 'unread', slot: 1, card, digits, picture, read: [] }], deck: [] });
    expect(await codesIn(frameReader, 'roll-1')).toEqual(['13355', '225', '3152']);
  });

  test('is not seen on a table without it, and is let go when it leaves the game', async () => {
    const frameReader = await pinned(1, [3], [0, 2]);
    expect(frameReader.read(await pictureOf('odd-dice/a.jpg', (photo) => photo.resize(1280))).reading.cards).toEqual(
      [],
    );
    frameReader.know({ pins: [], deck: [] });
    expect(frameReader.read(await pictureOf('game/cards.jpg')).reading.cards).toEqual([]);
  });
});

test('drift tells how far the view has slid, and takes new dice for no slide', async () => {
  const small = (scene, left, top) =>
    pictureOf(`game/${scene}.jpg`, (photo) => photo.extract({ left, top, width: 1152, height: 864 }).resize(320)).then(
      thumbnailOf,
    );
  const [x, y] = drift(await small('roll-1', 64, 48), await small('roll-1', 22, 78));
  expect([x * 14.4, y * 14.4]).toEqual([expect.closeTo(42, -1), expect.closeTo(-30, -1)]);
  expect(drift(await small('cards', 64, 48), await small('roll-1', 64, 48))).toEqual([0, 0]);
});
