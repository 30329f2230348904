import { parseJsonFile, sizeFault } from '../core/json-file.ts';
import { LIMITS } from '../core/limits.ts';
import { judge, type Fault } from '../core/record.ts';
import { games } from '../games/all.ts';
import type { Rule } from '../games/code-knacker/rules.ts';
import { eachFile } from './each-file.ts';

const RULES: Record<Rule, string> = {
  'game-over': 'The game is already over.',
  'display-full': 'Three cards are already on display.',
  'reveal-first': 'The display must be filled to three cards first.',
  'roll-first': 'The player must roll first.',
  'keep-first': 'At least one suitable die must be set aside first.',
  'dice-count': 'The roll does not have as many dice as the player has left.',
  'keep-at-least-one': 'At least one die must be set aside.',
  'die-not-rolled': 'A die is set aside that was not rolled.',
  'no-such-place': 'There is no such card or digit.',
  'digit-mismatch': 'The die does not show that digit.',
  'digit-covered': 'That digit is already covered.',
  'no-such-card': 'There is no card in that slot.',
  'marker-count': '"covered" must have one entry for each digit.',
  'scores-only': 'This game keeps scores only.',
  'not-scores-only': 'That is only possible in a game that keeps scores only.',
  'no-such-player': 'There is no such player.',
  'no-such-win': 'No cards were won in that turn.',
  'no-cards-left': 'All 22 cards are gone.',
};

const MESSAGES: Record<string, string> = {
  ...RULES,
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

function failure({ event, rule, cause, line, detail = line ? `line ${line}` : '' }: Fault): object {
  const message = MESSAGES[cause ?? rule] ?? rule;
  return { error: { event, rule, message: detail ? `${message} (${detail})` : message } };
}

function check(bytes: Uint8Array, withOdds: boolean): object {
  const tooLarge = sizeFault(bytes.length, LIMITS.recordBytes);
  if (tooLarge) return failure(tooLarge);
  const json = parseJsonFile(bytes);
  const judged = json.ok ? judge(games, json.value) : json;
  if (!judged.ok) return failure(judged.reason);
  const { rules, state } = judged.value;
  return { ...rules.report(state), odds: withOdds ? rules.odds?.(state) : undefined };
}

export const replayFiles = (files: string[], withOdds: boolean): Promise<number> =>
  eachFile(files, (bytes) => check(bytes, withOdds), LIMITS.recordBytes);
