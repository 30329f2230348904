import type { Page } from 'playwright-core';

export interface ReaderTimes {
  /** How long the worker took over each frame that it read, and over each other one. */
  reads: number[];
  frames: number[];
}

// It captures, so that it hears of a message before Comlink does.
const STOPWATCH = `(() => {
  const [times, post] = [{ reads: [], frames: [] }, postMessage.bind(self)];
  let start = performance.now();
  addEventListener('message', () => (start = performance.now()), { capture: true });
  self.postMessage = (answer, ...rest) => {
    times[answer.value?.reading ? 'reads' : 'frames'].push(performance.now() - start);
    post(answer, ...rest);
  };
  return times;
})()`;

/** Times the reader inside its worker, where the page's painting of the film does not count. */
export async function timeReader(page: Page): Promise<() => Promise<ReaderTimes>> {
  const worker = page.workers().find((one) => one.url().includes('reader'));
  if (!worker) throw new Error('The reader is not running.');
  const times = await worker.evaluateHandle<ReaderTimes>(STOPWATCH);
  return () => times.jsonValue();
}
