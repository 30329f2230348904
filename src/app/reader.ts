import type { Remote } from 'comlink';
import type { Example, LessonReport } from '../core/lesson.ts';
import type { Household } from './household.ts';
import type { ReaderApi } from './reader.worker.ts';
import { threadOf } from './thread.ts';

/** A mistaken correction blocks the others only until it has aged out. */
const MOST_WAITING = 30;

/** Owns the worker, which is started on first use, and keeps it in step with the stored lesson. */
export class Reader {
  #started: Promise<{ api: Remote<ReaderApi> }> | undefined;

  constructor(private readonly lesson: Household['lesson']) {}

  /** Rejects if the worker or its models cannot be loaded. The next call tries again. */
  async use<Value>(work: (api: Remote<ReaderApi>) => Promise<Value>): Promise<Value> {
    return work((await (this.#started ??= this.#start())).api);
  }

  /** A guided lesson replaces the last one, if it passes the check. */
  async teach(shown: Example[]): Promise<LessonReport> {
    const { report, examples } = await this.use((api) => api.teach(shown));
    if (report.verdict === 'adopted') await this.lesson.set({ adopted: examples, waiting: [] });
    return report;
  }

  /** Corrections add up until, together with the lesson, they read better. */
  async addCorrections(corrected: Example[]): Promise<void> {
    const { adopted, waiting } = this.lesson.value;
    const { report, examples } = await this.use((api) => api.teach([...adopted, ...waiting, ...corrected]));
    const stillWaiting = [...waiting, ...corrected].slice(-MOST_WAITING);
    await this.lesson.set(
      report.verdict === 'adopted' ? { adopted: examples, waiting: [] } : { adopted, waiting: stillWaiting },
    );
  }

  /** For a lesson that came from elsewhere. A reader that is not running, or fails now, learns it when it next starts. */
  async catchUp(): Promise<void> {
    if (this.#started) await this.use((api) => api.teach(this.lesson.value.adopted)).catch(() => undefined);
  }

  async forget(): Promise<void> {
    await this.lesson.set({ adopted: [], waiting: [] });
    if (this.#started) await this.use((api) => api.forget());
  }

  async #start(): Promise<{ api: Remote<ReaderApi> }> {
    const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
    const { api, crashed } = threadOf<ReaderApi>(worker, 'reader');
    try {
      await Promise.race([api.ready(), crashed]);
      if (this.lesson.value.adopted.length > 0) await api.teach(this.lesson.value.adopted);
      return { api };
    } catch (error) {
      worker.terminate();
      this.#started = undefined;
      throw error;
    }
  }
}
