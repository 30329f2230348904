import { parseRecord, replay, type Fault } from '../core/record.ts';
import { messageOf } from '../core/result.ts';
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
  'no-cards-left': 'All 22 cards are gone.',
};

const MESSAGES: Record<string, string> = {
  ...RULES,
  'not-json': 'The file is not valid JSON.',
  'malformed-record': 'This is not a game record.',
  'malformed-event': 'The event is not well formed.',
  'newer-format': 'The record is from a newer version.',
  'unknown-game': 'This game is not known.',
  'player-count': 'The game does not allow this number of players.',
};

function failure({ event, rule, detail }: Fault): object {
  const message = MESSAGES[rule] ?? rule;
  return { error: { event, rule, message: detail ? `${message} (${detail})` : message } };
}

function check(bytes: Uint8Array, withOdds: boolean): object {
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    return failure({ rule: 'not-json', detail: messageOf(error) });
  }
  const record = parseRecord(data);
  if (!record.ok) return failure(record.reason);
  const game = games.find(({ id }) => id === record.value.game);
  if (!game) return failure({ rule: 'unknown-game', detail: record.value.game });
  const state = replay(game, record.value);
  if (!state.ok) return failure(state.reason);
  return { ...game.report(state.value), odds: withOdds ? game.odds?.(state.value) : undefined };
}

export const replayFiles = (files: string[], withOdds: boolean): Promise<number> =>
  eachFile(files, (bytes) => check(bytes, withOdds));
