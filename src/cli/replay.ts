import { parseJsonFile, sizeFault } from '../core/json-file.ts';
import { LIMITS } from '../core/limits.ts';
import { checkRecord, type Fault } from '../core/record.ts';
import { games } from '../games/all.ts';
import { eachFile } from './each-file.ts';

type Messages = Record<string, string>;

const MESSAGES: Messages = {
  empty: 'The file is empty.',
  'other-kind': 'The file is not JSON, but some other kind of file.',
  'cut-off': 'The file is cut off.',
  syntax: 'The file is not valid JSON.',
  'too-large': 'The file is over the size limit.',
  'too-deep': 'The file is nested deeper than the limit.',
  'too-many-events': 'The record has more events than the limit.',
  'malformed-record': 'This is not a game record.',
  'malformed-event': 'The event is not well formed.',
  'newer-format': 'The record is from a newer version.',
  'unknown-game': 'This game is not known.',
  'player-count': 'The game does not allow this number of players.',
};

/** Each game words its own refusals, in a file named after it. */
async function loadRefusals(): Promise<Map<string | undefined, Messages>> {
  const load = async (id: string): Promise<[string, Messages]> => {
    const { REFUSALS } = (await import(`./refusals/${id}.ts`)) as { REFUSALS: Messages };
    return [id, REFUSALS];
  };
  return new Map(await Promise.all(games.map(({ id }) => load(id))));
}

function failure({ event, rule, cause, line, detail = line ? `line ${line}` : '' }: Fault, own?: Messages): object {
  const message = own?.[rule] ?? MESSAGES[cause ?? rule] ?? rule;
  return { error: { event, rule, message: detail ? `${message} (${detail})` : message } };
}

export async function replayFiles(files: string[], withOdds: boolean): Promise<number> {
  const refusals = await loadRefusals();
  const check = (bytes: Uint8Array): object => {
    const tooLarge = sizeFault(bytes.length, LIMITS.recordBytes);
    if (tooLarge) return failure(tooLarge);
    const json = parseJsonFile(bytes);
    const checked = json.ok ? checkRecord(games, json.value) : json;
    if (!checked.ok) return failure(checked.reason, refusals.get(checked.reason.refusedBy));
    const { rules, state } = checked.value;
    return { ...rules.report(state), odds: withOdds ? rules.odds?.(state) : undefined };
  };
  return eachFile(files, check, LIMITS.recordBytes);
}
