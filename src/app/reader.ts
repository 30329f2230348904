import type { Remote } from 'comlink';
import type { Example, TeachingReport } from '../core/teaching.ts';
import type { Household } from './household.ts';
import type { ReaderApi } from './reader.worker.ts';
import { threadOf, type Thread } from './thread.ts';

/** A mistaken correction blocks the others only until it has aged out. */
const MOST_WAITING = 30;

/** Owns the worker, which is started on first use, and keeps it in step with the stored teaching. */
export class Reader {
  #started: Promise<Thread<ReaderApi>> | undefined;

  constructor(private readonly teaching: Household['teaching']) {}

  /** Rejects if the worker or its models cannot be loaded. The next call tries again. */
  async use<Value>(work: (api: Remote<ReaderApi>) => Promise<Value>): Promise<Value> {
    return work((await (this.#started ??= this.#start())).api);
  }

  /** Dice shown face by face replace those taught before, if they pass the check. */
  async teach(shown: Example[]): Promise<TeachingReport> {
    const { report, examples } = await this.use((api) => api.teach(shown));
    if (report.verdict === 'adopted') await this.teaching.set({ adopted: examples, waiting: [] });
    return report;
  }

  /** Corrections add up until, together with the teaching, they read better. */
  async addCorrections(corrected: Example[]): Promise<void> {
    const { adopted, waiting } = this.teaching.value;
    const { report, examples } = await this.use((api) => api.teach(adopted, [...waiting, ...corrected]));
    const stillWaiting = [...waiting, ...corrected].slice(-MOST_WAITING);
    await this.teaching.set(
      report.verdict === 'adopted' ? { adopted: examples, waiting: [] } : { adopted, waiting: stillWaiting },
    );
  }

  /** For teaching that came from elsewhere. A reader that is not running, or fails now, learns it when it next starts. */
  async catchUp(): Promise<void> {
    if (this.#started) await this.use((api) => api.teach(this.teaching.value.adopted)).catch(() => undefined);
  }

  async forget(): Promise<void> {
    await this.teaching.set({ adopted: [], waiting: [] });
    if (this.#started) await this.use((api) => api.forget());
  }

  async #start(): Promise<Thread<ReaderApi>> {
    const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
    const thread = threadOf<ReaderApi>(worker, 'reader');
    const { api, crashed } = thread;
    try {
      await Promise.race([api.ready(), crashed]);
      if (this.teaching.value.adopted.length > 0) await api.teach(this.teaching.value.adopted);
      return thread;
    } catch (error) {
      worker.terminate();
      this.#started = undefined;
      throw error;
    }
  }
}
