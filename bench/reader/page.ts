import { wrap, type Remote } from 'comlink';
import type { Bench } from './worker.ts';

declare global {
  interface Window {
    bench: Remote<Bench>;
  }
  interface Performance {
    measureUserAgentSpecificMemory(): Promise<{ bytes: number }>;
  }
}

window.bench = wrap<Bench>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
