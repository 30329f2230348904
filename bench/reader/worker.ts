import { memory } from '@tensorflow/tfjs';
import { expose } from 'comlink';
import sceneUrl from '../../fixtures/game/roll-1.jpg?url';
import markedUrl from '../../fixtures/game/roll-1-marked.jpg?url';
import { fetchNetworks } from '../../src/app/network-files.ts';
import { FrameFeed, PixelCanvas } from '../../src/app/pixels.ts';
import { at, range } from '../../src/core/lists.ts';
import type { Reading } from '../../src/core/reading.ts';
import { Eye, type LiveSight } from '../../src/table/eye.ts';
import { FRAME_MS } from '../../src/tracking/pace.ts';
import { buildBaseline } from './baseline.ts';

const ROUNDS = 40;
/** Noise is even between plus and minus this many levels: a standard deviation of about 6. */
const NOISE = 10;

async function noisyFrames(url: string, count: number): Promise<ImageBitmap[]> {
  const photo = await createImageBitmap(await (await fetch(url)).blob());
  const { data, width, height } = new PixelCanvas().read(photo, photo);
  const noisy = (): Uint8ClampedArray<ArrayBuffer> =>
    new Uint8ClampedArray(data).map((value, index) =>
      index % 4 === 3 ? 255 : value + (2 * Math.random() - 1) * NOISE,
    );
  return Promise.all(range(count).map(() => createImageBitmap(new ImageData(noisy(), width, height))));
}

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const median = (times: number[]): number =>
  at(
    times.toSorted((one, other) => one - other),
    times.length >> 1,
  );

const ready = Promise.all([fetchNetworks(), noisyFrames(sceneUrl, 8), noisyFrames(markedUrl, 1)]);
const feed = new FrameFeed();
let now = 0;

/** Each frame comes one frame's time after the last. */
const show = (eye: Eye, frame: ImageBitmap): LiveSight => feed.show(eye, frame, frame, (now += FRAME_MS));

/** Shows a scene for as long as it takes the eye to be done with it. Gives its last reading. */
const settle = (eye: Eye, frames: ImageBitmap[]): Reading | undefined =>
  range(30)
    .map((frame) => show(eye, at(frames, frame % frames.length)).reading)
    .findLast((reading) => reading);

const bench = {
  /** Each round times them all, so that a busy machine slows them alike. Getting the frame's pixels is included. */
  async speed() {
    const [networks, frames, marked] = await ready;
    const [baseline, fused, settled] = [buildBaseline(false), buildBaseline(true), new Eye(networks)];
    const known = settle(settled, frames);
    let readAgain = 0;
    const rounds = range(ROUNDS).map((round) => {
      const frame = at(frames, round % frames.length);
      return {
        baseline: timed(baseline),
        fused: timed(fused),
        full: timed(() => show(new Eye(networks), frame)),
        still: timed(() => (readAgain += Number(!!show(settled, frame).reading))),
      };
    });
    return {
      baseline: median(rounds.map((round) => round.baseline)),
      fused: median(rounds.map((round) => round.fused)),
      full: median(rounds.map((round) => round.full)),
      still: median(rounds.map((round) => round.still)),
      readAgain,
      dice: known?.dice.length,
      codes: known?.cards.map((card) => card.code) ?? [],
      markedCodes: settle(settled, marked)?.cards.map((card) => card.code) ?? [],
    };
  },

  /** Two scenes take turns, and every frame is read in full. Gives the number of tensors afterwards. */
  async read(count: number): Promise<number> {
    const [networks, frames, marked] = await ready;
    const eye = new Eye(networks);
    for (const frame of range(count)) {
      eye.lookAfresh();
      show(eye, at(frame % 2 ? marked : frames, 0));
      await new Promise((resolve) => setTimeout(resolve));
    }
    return memory().numTensors;
  },
};

export type Bench = typeof bench;
expose(bench);
