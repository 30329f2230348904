import type { Page } from 'playwright-core';

export interface ReaderTimes {
  /** How long the worker took over each frame that it read, and over each other one. */
  reads: number[];
  frames: number[];
}

// An answer has the id of its message, and may be sent before this listener hears of that.
const STOPWATCH = `(() => {
  const [starts, ends, post] = [new Map(), [], postMessage.bind(self)];
  addEventListener('message', ({ data, timeStamp }) => starts.set(data.id, timeStamp));
  self.postMessage = (answer, ...rest) => {
    ends.push({ id: answer.id, read: !!answer.value?.reading, at: performance.now() });
    post(answer, ...rest);
  };
  const took = (read) => ends.filter((end) => end.read === read && starts.has(end.id)).map(({ id, at }) => at - starts.get(id));
  return { times: () => ({ reads: took(true), frames: took(false) }) };
})()`;

/** Times the reader inside its worker, where the page's painting of the film does not count. */
export async function timeReader(page: Page): Promise<() => Promise<ReaderTimes>> {
  const worker = page.workers().find((one) => one.url().includes('reader'));
  if (!worker) throw new Error('The reader is not running.');
  const stopwatch = await worker.evaluateHandle<{ times(): ReaderTimes }>(STOPWATCH);
  return () => stopwatch.evaluate((watch) => watch.times());
}
