import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { messageOf } from '../core/result.ts';
import { progress } from './progress.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'The file may not be read: permission denied.',
};

/** Stops one byte past `most`, which is enough to tell that a file is too large. */
export async function readInput(file: string, most = Infinity): Promise<Buffer> {
  try {
    return await buffer(createReadStream(file, { end: most }));
  } catch (error) {
    throw new Error(CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error), { cause: error });
  }
}

/** Prints one JSON line for each file, goes on after a bad one, and gives the exit status. */
export async function eachFile(
  files: string[],
  handle: (bytes: Buffer) => object | Promise<object>,
  mostBytes?: number,
): Promise<number> {
  let status = 0;
  const report = progress(files.length, 'files');
  for (const [index, file] of files.entries()) {
    const line = await readInput(file, mostBytes)
      .then(handle)
      .catch((error: unknown) => ({ error: { message: messageOf(error) } }));
    if ('error' in line) status = 1;
    process.stdout.write(`${JSON.stringify({ file, ...line })}\n`);
    report(index + 1);
  }
  return status;
}
