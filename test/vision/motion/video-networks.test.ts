import { mapValues } from 'es-toolkit';
import { expect, test } from 'vitest';
import { videoNetworks } from '../../../src/vision/motion/video-networks.ts';
import { readPicture } from '../../../src/vision/reader.ts';
import { networks, pictureOf } from '../../support/pictures.ts';

const gist = ({ dice, cards }) => [dice.map(({ face }) => face), cards.map(({ code, value }) => [code, value])];

/** The networks of a video, and the pixels that each has been shown for the last frame. */
function watcher() {
  const pixels = mapValues(networks, () => 0);
  const counted = (name) => (input, shape, outputs) => {
    pixels[name] += input.length / 3;
    return networks[name](input, shape, outputs);
  };
  const video = videoNetworks(mapValues(networks, (_, name) => counted(name)));
  return async (scene) => {
    Object.assign(
      pixels,
      mapValues(networks, () => 0),
    );
    return { reading: readPicture(video, await pictureOf(`game/${scene}.jpg`)), ...pixels };
  };
}

test('frames read one after the other give what each gives alone', async () => {
  const see = watcher();
  for (const scene of ['cards', 'roll-1', 'roll-1-marked', 'aside', 'roll-2', 'refill', 'roll-1-upright', 'roll-3']) {
    const alone = readPicture(networks, await pictureOf(`game/${scene}.jpg`));
    expect([scene, gist((await see(scene)).reading)]).toEqual([scene, gist(alone)]);
  }
});

test('a new marker costs a part of the work', async () => {
  const see = watcher();
  const [first, second] = [await see('roll-1'), await see('roll-1-marked')];
  expect(second.reading.cards[1].code).toBe('x25');
  expect(second.finder).toBeLessThan(first.finder / 2);
  expect(second.faces).toBe(0);
  expect(second['quick-marks']).toBeLessThan(first['quick-marks'] * 0.75);
});

test('the careful network reads only the marks that the quick one doubts', async () => {
  const first = await watcher()('roll-1');
  expect(first.marks).toBeGreaterThan(0);
  expect(first.marks).toBeLessThan(first['quick-marks'] * 0.6);
});

test('a frame that has not changed gets a whole second look', async () => {
  const see = watcher();
  const [first, second] = [await see('roll-1'), await see('roll-1')];
  expect(second.finder).toBe(first.finder);
});
