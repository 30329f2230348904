import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { LONGEST_SIDE, type Picture } from '../vision/picture.ts';
import { readInput } from './each-file.ts';

const HEADER = /^P7\nWIDTH (\d+)\nHEIGHT (\d+)\n.*?ENDHDR\n/s;
const LONGEST_HEADER = 200;

/** Cuts a stream of PAM files into pictures. */
async function* picturesIn(stream: AsyncIterable<Buffer>): AsyncGenerator<Picture> {
  let [chunks, length, wanted] = [[] as Buffer[], 0, LONGEST_HEADER];
  for await (const chunk of stream) {
    chunks.push(chunk);
    length += chunk.length;
    while (length >= wanted) {
      const bytes = Buffer.concat(chunks);
      const [header = '', width, height] = HEADER.exec(bytes.toString('latin1', 0, LONGEST_HEADER)) ?? [];
      if (!header) throw new Error('ffmpeg gave something that is no picture.');
      const size = { width: Number(width), height: Number(height) };
      wanted = header.length + size.width * size.height * 4;
      if (length < wanted) break;
      yield { ...size, data: bytes.subarray(header.length, wanted) };
      [chunks, length] = [[bytes.subarray(wanted)], length - wanted];
    }
  }
}

/** ffmpeg's last line gives the cause, but for a file without pictures it is only advice on our flags. */
const causeIn = (complaint: string): string =>
  complaint.includes('matches no streams')
    ? 'The file holds no video.'
    : `This is no video that ffmpeg can read: ${complaint.trim().split('\n').at(-1) ?? ''}`;

/** A video's upright frames, one for every `everyMs`. */
export async function* framesOf(file: string, everyMs: number): AsyncGenerator<Picture> {
  // This names a missing or unreadable file better than ffmpeg does.
  await readInput(file, 0);
  const fit = `scale='min(iw,${LONGEST_SIDE})':'min(ih,${LONGEST_SIDE})':force_original_aspect_ratio=decrease`;
  const input = ['-nostdin', '-v', 'error', '-protocol_whitelist', 'file', '-i', `file:${resolve(file)}`];
  const output = ['-map', '0:v:0', '-vf', `fps=${1000 / everyMs},${fit}`, '-pix_fmt', 'rgba', '-c:v', 'pam'];
  const ffmpeg = spawn('ffmpeg', [...input, ...output, '-f', 'image2pipe', '-']);
  await once(ffmpeg, 'spawn').catch((error: unknown) => {
    throw new Error('watch needs the program ffmpeg, which was not found. Install it, and try again.', {
      cause: error,
    });
  });
  const [closed, complaint] = [once(ffmpeg, 'close'), text(ffmpeg.stderr)];
  try {
    yield* picturesIn(ffmpeg.stdout);
    if ((await closed)[0] !== 0) throw new Error(causeIn(await complaint));
  } finally {
    ffmpeg.kill();
  }
}
