import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const KNACKER = fileURLToPath(new URL('../bin/knacker.js', import.meta.url));

export interface Served {
  url: string;
  stop(): Promise<void>;
}

/** Runs `knacker serve` on a free port, which builds the app if need be. */
export async function serveApp(knacker = KNACKER): Promise<Served> {
  const server = spawn(process.execPath, [knacker, 'serve', '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  const stop = async (): Promise<void> => {
    server.kill();
    await exited;
  };
  for await (const line of createInterface(server.stdout)) {
    const url = /http:\S+/.exec(line)?.[0];
    if (url) return { url, stop };
  }
  throw new Error('knacker serve ended without printing its address');
}
