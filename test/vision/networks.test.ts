import { readFileSync } from 'node:fs';
import { memory, profile } from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import { READER_KERNELS } from '../../scripts/reader-kernels.ts';
import { packagePath } from '../../src/cli/package-files.ts';
import { cutExample, learn } from '../../src/vision/dice/taught-dice.ts';
import { MODEL_NAMES } from '../../src/vision/networks.ts';
import { readPicture } from '../../src/vision/reader.ts';
import { networks, pictureOf } from '../support/pictures.ts';

test.each(MODEL_NAMES)('the exported %s model gives the trainer’s outputs', (name) => {
  const { shape, outputs } = JSON.parse(readFileSync(packagePath(`models/${name}/probe.json`), 'utf8'));
  const length = shape.reduce((product, size) => product * size);
  const pattern = Float32Array.from({ length }, (_, index) => Math.sin(index * 0.37) + Math.cos(index * index * 1e-5));
  const results = networks[name](pattern, shape, Object.keys(outputs));
  for (const [output, expected] of Object.entries(outputs)) {
    expect(results[output]).toHaveLength(expected.length);
    // The shipped weights are rounded to 16 bits.
    const error = Math.max(...expected.map((value, index) => Math.abs(value - results[output][index])));
    expect(error).toBeLessThan(0.01 * Math.max(...expected.map(Math.abs)));
  }
});

test('reading leaves no tensor behind', async () => {
  const picture = await pictureOf('game/roll-1.jpg');
  const before = memory().numTensors;
  readPicture(networks, picture);
  expect(memory().numTensors).toBe(before);
});

test('the app ships every kernel that reading and teaching use', async () => {
  const picture = await pictureOf('game/roll-1.jpg');
  const { kernelNames } = await profile(() => {
    const examples = readPicture(networks, picture).dice.map(({ box, face }) => cutExample(picture, box, face));
    learn(networks.faces, examples);
  });
  expect(kernelNames).toEqual(expect.arrayContaining(['FusedConv2D', 'BatchMatMul']));
  // The profile also lists an operation that only wraps a kernel.
  expect(kernelNames.filter((name) => !(name in READER_KERNELS) && !name.endsWith('__op'))).toEqual([]);
});
