import { backend, memory } from '@tensorflow/tfjs-core';
import { expose } from 'comlink';
import { delay, median, range } from 'es-toolkit';
import cardsUrl from '../../fixtures/game/cards.jpg?url';
import sceneUrl from '../../fixtures/game/roll-1.jpg?url';
import markedUrl from '../../fixtures/game/roll-1-marked.jpg?url';
import { FRAME, toYuv } from '../../harness/yuv.ts';
import { fetchNetworks } from '../../src/app/reader/network-files.ts';
import { FrameFeed, PixelCanvas } from '../../src/app/reader/pixels.ts';
import { at } from '../../src/core/lists.ts';
import type { Reading } from '../../src/core/reading/reading.ts';
import { FrameReader, type AdvisedObservation } from '../../src/table/frame-reader.ts';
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

/** As a camera gives it. */
function asVideo(frame: ImageBitmap): VideoFrame {
  const { data, width, height } = new PixelCanvas().read(frame, frame);
  const init = { format: 'I420', codedWidth: width, codedHeight: height, timestamp: 0 } as const;
  return new VideoFrame(toYuv(data, { width, height }, 4), init);
}

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const ready = Promise.all([
  fetchNetworks(),
  noisyFrames(sceneUrl, 8),
  noisyFrames(markedUrl, 1),
  noisyFrames(cardsUrl, 1),
]);
const feed = new FrameFeed();
let now = 0;

type Frame = ImageBitmap | VideoFrame;

/** Each frame comes one frame's time after the last. */
const show = (frameReader: FrameReader, frame: Frame): Promise<AdvisedObservation> =>
  feed.show(frameReader, frame, FRAME, (now += FRAME_MS));

/** Shows a scene for as long as it takes the frame reader to be done with it. Gives its last reading. */
async function settle(frameReader: FrameReader, frames: Frame[]): Promise<Reading | undefined> {
  let last: Reading | undefined;
  for (const frame of range(30)) last = (await show(frameReader, at(frames, frame % frames.length))).reading ?? last;
  return last;
}

const bench = {
  /** Each round times them all, so that a busy machine slows them alike. Getting the frame's pixels is included. */
  async speed() {
    const [networks, frames, marked, bare] = await ready;
    const [baseline, fused, settled] = [buildBaseline(false), buildBaseline(true), new FrameReader(networks)];
    const [video, cards] = [frames.map(asVideo), asVideo(at(bare, 0))];
    const known = await settle(settled, video);
    let readAgain = 0;
    const rounds: Record<'baseline' | 'fused' | 'full' | 'fullBitmap' | 'roll' | 'still', number>[] = [];
    for (const round of range(ROUNDS)) {
      const [bitmap, frame] = [at(frames, round % frames.length), at(video, round % frames.length)];
      const waiting = new FrameReader(networks);
      await show(waiting, cards);
      waiting.lookAfresh();
      rounds.push({
        baseline: await timed(baseline),
        fused: await timed(fused),
        full: await timed(() => show(new FrameReader(networks), frame)),
        fullBitmap: await timed(() => show(new FrameReader(networks), bitmap)),
        roll: await timed(() => show(waiting, frame)),
        still: await timed(async () => (readAgain += Number(!!(await show(settled, frame)).reading))),
      });
    }
    const medianOf = (what: keyof (typeof rounds)[number]): number => median(rounds.map((round) => round[what]));
    return {
      baseline: medianOf('baseline'),
      fused: medianOf('fused'),
      full: medianOf('full'),
      fullBitmap: medianOf('fullBitmap'),
      roll: medianOf('roll'),
      still: medianOf('still'),
      readAgain,
      dice: known?.dice.length,
      codes: known?.cards.map((card) => card.code) ?? [],
      markedCodes: (await settle(settled, marked.map(asVideo)))?.cards.map((card) => card.code) ?? [],
    };
  },

  /** Two scenes take turns, and every frame is read. Gives the tensors and the bytes of WASM memory afterwards. */
  async read(count: number): Promise<{ tensors: number; bytes: number }> {
    const [networks, frames, marked] = await ready;
    const frameReader = new FrameReader(networks);
    for (const frame of range(count)) {
      frameReader.lookAfresh();
      await show(frameReader, at(frame % 2 ? marked : frames, 0));
      await delay(0);
    }
    // The backend's own types for its module do not resolve.
    const { wasm } = backend() as unknown as { wasm: { HEAPU8: Uint8Array } };
    return { tensors: memory().numTensors, bytes: wasm.HEAPU8.length };
  },
};

export type Bench = typeof bench;
expose(bench);
