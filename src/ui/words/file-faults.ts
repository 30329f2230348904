import { msg, str } from '@lit/localize';
import type { Fault } from '../../core/record.ts';
import type { Rule } from '../../games/code-knacker/rules.ts';

const NOT_JSON: Record<NonNullable<Fault['cause']>, (line: number) => string> = {
  empty: () => msg('The file is empty.'),
  'other-kind': () => msg('This is another kind of file. Choose a game or a backup that ends in .json.'),
  'cut-off': () => msg('The file is cut off. Copy or send it again.'),
  syntax: (line) => msg(str`The file is not valid JSON on line ${line}.`),
};

const FILE: Record<string, (detail: string) => string> = {
  'unreadable-file': () => msg('The file could not be read. Try choosing it again.'),
  'too-large': (most) => msg(str`The file is larger than ${most}.`),
  'too-deep': (most) => msg(str`The file is nested more than ${most} levels deep.`),
  'too-many-events': (most) => msg(str`The game has more than ${most} events.`),
  'newer-format': () => msg('This is from a newer version of the app. Update the app, then try again.'),
  'malformed-backup': (detail) => msg(str`The backup is not well formed (${detail}).`),
  'malformed-record': (detail) => msg(str`This is not a game record (${detail}).`),
  'malformed-event': (detail) => msg(str`An event is not well formed (${detail}).`),
  'unknown-game': (game) => msg(str`The app does not know the game “${game}”.`),
  'player-count': (allowed) => msg(str`This game is for ${allowed} players.`),
};

const RULES: Partial<Record<Rule, () => string>> = {
  'game-over': () => msg('Play goes on after the game is over.'),
  'display-full': () => msg('A fourth card is turned up.'),
  'reveal-first': () => msg('Play goes on before three cards are turned up.'),
  'roll-first': () => msg('A roll is missing.'),
  'keep-first': () => msg('Play goes on before a suitable die is set aside.'),
  'dice-count': () => msg('A roll has the wrong number of dice.'),
  'keep-at-least-one': () => msg('No die is set aside.'),
  'die-not-rolled': () => msg('A die is set aside that was not rolled.'),
  'no-such-place': () => msg('A marker goes on a card or digit that is not there.'),
  'digit-mismatch': () => msg('A marker goes on a digit that the die does not show.'),
  'digit-covered': () => msg('A marker goes on a digit that is already covered.'),
  'no-such-card': () => msg('A card is corrected that is not there.'),
  'marker-count': () => msg('A card’s markers do not match its digits.'),
  'scores-only': () => msg('Dice or cards turn up in a game that keeps scores only.'),
  'not-scores-only': () => msg('A score is entered by hand in a game that follows the dice.'),
  'no-such-win': () => msg('A win is given away from a turn in which no card was won.'),
  'no-such-player': () => msg('A player is named who is not in the game.'),
  'no-cards-left': () => msg('A card is won when none is left.'),
};

function cause({ rule, cause: why, line = 1, detail = '' }: Fault): string {
  if (why) return NOT_JSON[why](line);
  return FILE[rule]?.(detail) ?? RULES[rule as Rule]?.() ?? msg(str`The rules do not allow a move (${rule}).`);
}

/** Counted from 1, as people do. */
function place({ game, event }: Fault): string {
  if (game === undefined) return event === undefined ? '' : msg(str`The fault is in event ${event + 1}.`);
  return event === undefined
    ? msg(str`The fault is in game ${game + 1}.`)
    : msg(str`The fault is in event ${event + 1} of game ${game + 1}.`);
}

export const faultText = (fault: Fault): string => `${cause(fault)} ${place(fault)}`.trim();
