import { readFile } from 'node:fs/promises';
import { messageOf } from '../core/result.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'The file may not be read: permission denied.',
};

export async function readInput(file: string): Promise<Buffer> {
  try {
    return await readFile(file);
  } catch (error) {
    throw new Error(CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error), { cause: error });
  }
}

/** Prints one JSON line for each file, goes on after a bad one, and gives the exit status. */
export async function eachFile(files: string[], handle: (bytes: Buffer) => object | Promise<object>): Promise<number> {
  let status = 0;
  for (const file of files) {
    const line = await readInput(file)
      .then(handle)
      .catch((error: unknown) => ({ error: { message: messageOf(error) } }));
    if ('error' in line) status = 1;
    process.stdout.write(`${JSON.stringify({ file, ...line })}\n`);
  }
  return status;
}
