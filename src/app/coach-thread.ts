import { wrap, type Remote } from 'comlink';
import type { CoachApi } from './coach.worker.ts';

interface Running {
  worker: Worker;
  api: Remote<CoachApi>;
  crashed: Promise<never>;
}

/** Owns a coach's worker, from its first use until it is closed. */
export class CoachThread {
  #running: Running | undefined;

  /** Rejects if the worker fails, and the next call starts another. Work cut short by `close` never settles. */
  async use<Value>(work: (api: Remote<CoachApi>) => Promise<Value>): Promise<Value> {
    try {
      const { api, crashed } = (this.#running ??= start());
      return await Promise.race([work(api), crashed]);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
  }
}

function start(): Running {
  const worker = new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' });
  const crashed = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new Error('The coach could not be started')));
  });
  return { worker, api: wrap<CoachApi>(worker), crashed };
}
