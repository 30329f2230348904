import { expose } from 'comlink';
import type { Box, Size } from '../core/geometry.ts';
import type { SeenFace } from '../core/reading.ts';
import { accept, type Result } from '../core/result.ts';
import type { Example, TeachingReport } from '../core/teaching.ts';
import { Eye, type LiveSight, type Sight } from '../table/eye.ts';
import type { PhotoFault } from '../vision/photo-file.ts';
import type { Picture } from '../vision/picture.ts';
import type { PinnedCode } from '../vision/pinned-card.ts';
import { cutExample, learn, trimExamples } from '../vision/taught-dice.ts';
import { fetchNetworks } from './network-files.ts';
import { decodePhoto, encodePicture, FrameFeed } from './pixels.ts';

const eye = fetchNetworks().then((networks) => new Eye(networks));
// It may fail before `ready` is there to hear of it.
eye.catch(() => undefined);
const feed = new FrameFeed();
/** A frame put by, because a roll was read from it and may yet be corrected. */
let held: Picture | undefined;

const reader = {
  async ready(): Promise<void> {
    await eye;
  },

  async watch(frame: ImageBitmap | VideoFrame, size: Size, now: number): Promise<LiveSight> {
    try {
      return await feed.show(await eye, frame, size, now);
    } finally {
      frame.close();
    }
  },

  async lookAfresh(): Promise<void> {
    (await eye).lookAfresh();
  },

  async lookAtPhoto(file: Blob): Promise<Result<Sight & { upright: Blob }, PhotoFault>> {
    const picture = await decodePhoto(file);
    return picture.ok
      ? accept({ ...(await eye).read(picture.value), upright: await encodePicture(picture.value) })
      : picture;
  },

  async latestPicture(): Promise<Blob | undefined> {
    const { picture } = await eye;
    return picture && encodePicture(picture);
  },

  async hold(): Promise<void> {
    held = (await eye).picture;
  },

  async heldPicture(): Promise<Blob | undefined> {
    return held && encodePicture(held);
  },

  cutExamples(dice: { box: Box; face: SeenFace }[]): Example[] {
    return dice.flatMap(({ box, face }) => (held ? [cutExample(held, box, face)] : []));
  },

  /** Uses the examples if they pass the check, and goes on as before if not. */
  async teach(shown: Example[], corrections: Example[] = []): Promise<{ report: TeachingReport; examples: Example[] }> {
    const examples = trimExamples([...shown, ...corrections]);
    const { report, taught } = learn((await eye).networks.faces, examples, corrections);
    if (taught) (await eye).use(taught);
    return { report, examples };
  },

  async expectTeaching(teaching: boolean): Promise<void> {
    (await eye).expectTeaching(teaching);
  },

  async forget(): Promise<void> {
    (await eye).use(undefined);
  },

  async pin(card: PinnedCode, digits: Box[]): Promise<Sight | undefined> {
    return (await eye).pin(card, digits);
  },

  async keepPins(codes: (string | undefined)[]): Promise<void> {
    (await eye).keepPins(codes);
  },
};

export type ReaderApi = typeof reader;
expose(reader);
