import { expect, test } from 'vitest';
import { score } from '../../../scripts/scorer.ts';
import { readPicture } from '../../../src/vision/reader.ts';
import { learn, trimExamples } from '../../../src/vision/dice/taught-dice.ts';
import { examplesIn, labelsIn, networks, pictureOf } from '../../support/pictures.ts';

async function diceRead(folder, taught, only = /./) {
  const photos = labelsIn(folder).filter(({ file }) => only.test(file));
  const readings = photos.map(async ({ file }) => [
    file,
    readPicture(networks, await pictureOf(`${folder}/${file}`), taught),
  ]);
  return score(photos, new Map(await Promise.all(readings))).dice;
}

const teaching = await examplesIn('odd-dice-lesson');
/** Learning takes time with the square of the examples. */
const half = teaching.filter((_, index) => index % 2);

test('teaching makes odd dice readable, and leaves other dice as they were', async () => {
  const { report, taught } = learn(networks.faces, teaching);
  expect(report).toMatchObject({ verdict: 'adopted', dice: 60 });
  expect((await diceRead('odd-dice')).sureAndRight).toBeLessThan(3);
  const after = await diceRead('odd-dice', taught);
  expect(after).toMatchObject({ right: 10, sureButWrong: 0 });
  expect(after.sureAndRight).toBeGreaterThanOrEqual(9);
  const others = await diceRead('game', taught, /^roll-[123]\./);
  expect(others).toMatchObject({ right: 15, sureAndRight: 15, sureButWrong: 0 });
});

test('teaching with its faces mixed up is not adopted', () => {
  const { report, taught } = learn(
    networks.faces,
    half.map((example, index) => ({ ...example, face: 1 + (index % 6) })),
  );
  expect([report.verdict, taught]).toEqual(['muddled', undefined]);
});

test('nor is teaching that swaps two faces which the reader knows', async () => {
  const swapped = (await examplesIn('game')).map((example) => ({
    ...example,
    face: { 2: 4, 4: 2 }[example.face] ?? example.face,
  }));
  expect(learn(networks.faces, trimExamples(swapped)).report.verdict).toBe('muddled');
});

test('nor is teaching that adds nothing', async () => {
  const fours = (await examplesIn('game')).filter(({ face }) => face === 4);
  expect(learn(networks.faces, fours).report.verdict).toBe('no-better');
});

test.each([
  ['a true correction is', 0, 'adopted'],
  ['a correction that they contradict is not', 1, 'muddled'],
])('once dice are taught, %s added to them', async (_, slip, verdict) => {
  const [, example] = await examplesIn('odd-dice');
  const correction = { ...example, face: slip ? (example.face === 1 ? 2 : 1) : example.face };
  expect(learn(networks.faces, [...half, correction], [correction]).report.verdict).toBe(verdict);
});
