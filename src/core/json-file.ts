import { findFlaw, nestsDeeperThan } from './json-flaw.ts';
import { LIMITS } from './limits.ts';
import type { Fault } from './record.ts';
import { accept, refuse, type Result } from './result.ts';

/** JSON opens with an ASCII sign, so a zero byte beside it gives UTF-16 away even without a byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

function decode(bytes: Uint8Array): string {
  try {
    // As a stream, so that a file cut off inside a letter is still seen for what it is.
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

function whyNotJson(text: string): Fault {
  const rule = 'not-json';
  if (text.trim() === '') return { rule, cause: 'empty' };
  if (!/^\s*[{[]/.test(text)) return { rule, cause: 'other-kind' };
  const { cutOff, line, path } = findFlaw(text);
  const indexIn = (list: string): number | undefined => {
    const index = path.includes(list) ? path[path.indexOf(list) + 1] : undefined;
    return typeof index === 'number' ? index : undefined;
  };
  return { rule, cause: cutOff ? 'cut-off' : 'syntax', line, game: indexIn('games'), event: indexIn('events') };
}

export const sizeFault = (bytes: number, most: number): Fault | undefined =>
  bytes > most ? { rule: 'too-large', detail: `${most / 1e6} MB` } : undefined;

/** Reads JSON however an editor has saved it. */
export function parseJsonFile(bytes: Uint8Array): Result<unknown, Fault> {
  const text = decode(bytes).replace(/^\ufeff+/, '');
  if (/^\s*[{[]/.test(text) && nestsDeeperThan(LIMITS.nesting, text)) {
    return refuse({ rule: 'too-deep', detail: String(LIMITS.nesting) });
  }
  try {
    return accept(JSON.parse(text));
  } catch {
    return refuse(whyNotJson(text));
  }
}
