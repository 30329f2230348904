import { messageOf } from '../core/result.ts';
import { DICE } from '../games/code-knacker/state.ts';
import { Eye } from '../table/eye.ts';
import { RollWatch, type WatchedRoll } from '../table/roll-watch.ts';
import { FRAME_MS } from '../tracking/pace.ts';
import { loadNetworks } from '../vision/networks.ts';
import { modelFiles } from './package-files.ts';
import { framesOf } from './video.ts';

/** Progress is only worth showing for a video longer than this. */
const PROGRESS_MS = 30_000;

function print(roll: WatchedRoll | undefined): void {
  if (roll) process.stdout.write(`${JSON.stringify({ ...roll, at: roll.at / 1000 })}\n`);
}

export async function watch(file: string): Promise<number> {
  const [eye, rolls] = [new Eye(await loadNetworks(modelFiles)), new RollWatch(DICE)];
  let now = 0;
  try {
    for await (const picture of framesOf(file, FRAME_MS)) {
      const { width, height } = picture;
      print(rolls.see(eye.watch({ width, height, preview: picture, whole: () => picture }, now), now));
      now += FRAME_MS;
      if (now % PROGRESS_MS === 0) console.error(`${file}: ${now / 1000} seconds watched`);
    }
    return 0;
  } catch (error) {
    console.error(`knacker: ${file}: ${messageOf(error)}`);
    return 1;
  } finally {
    print(rolls.end());
  }
}
