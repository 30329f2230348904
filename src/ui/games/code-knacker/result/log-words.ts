import { msg, str } from '@lit/localize';
import { at } from '#core/lists.ts';
import type { LoggedStep } from '#games/code-knacker/log/log.ts';
import { facesOf } from '#games/code-knacker/moves/draft.ts';
import { isForced, isWin, type Award, type Turn } from '#games/code-knacker/rules/state.ts';
import { cardCount } from '#ui/kit/words.ts';
import { codesOf, facesName, millions } from '../pieces/words.ts';
import { prizeOf } from '../table/words/turn.ts';

export function awardText({ player, value }: Award, players: readonly string[], secret: boolean): string {
  if (player === null) return msg('A card was struck out.');
  const name = players[player];
  return secret ? msg(str`${name} won a card.`) : msg(str`${name} won a card worth ${millions(value)}.`);
}

export function stepText(
  { event, state }: LoggedStep,
  name: string,
  players: readonly string[],
  secret = false,
): string {
  if (secret && (event.type === 'revalue' || event.type === 'correct-award'))
    return msg('A card that had been won was corrected.');
  switch (event.type) {
    case 'reveal':
      return msg(str`Safe ${event.code} was turned up, worth ${millions(event.value)}.`);
    case 'roll':
      return msg(str`${name} rolled ${facesName(event.faces)}.`);
    case 'keep':
      return msg(str`${name} set aside ${facesName(facesOf(event.dice))}.`);
    case 'stop':
      return event.final ? msg('The game was ended.') : msg(str`${name} stopped.`);
    case 'correct':
      return msg(str`Safe ${event.code} was corrected.`);
    case 'forced-end':
      return msg(str`${name} rolled on, and no die fitted.`);
    case 'reassign':
      return msg(str`The cards of turn ${event.turn + 1} were given to ${players[event.player]}.`);
    case 'revalue':
      return msg(str`Corrected: a card of turn ${event.turn + 1} is worth ${millions(event.value)}.`);
    case 'correct-award':
      if (event.player === null) return msg('Corrected: a card counts for nobody.');
      return msg(str`Corrected: a card counts ${millions(event.value)} for ${players[event.player]}.`);
    case 'hand-over':
      return msg(str`The turn was given to ${players[event.player]}.`);
    case 'resync':
      return msg('The game was set to match the table.');
    case 'scores-only':
      return msg('From here on, only the scores were kept.');
    case 'award':
      return awardText(at(state.awards, -1), players, secret);
    case 'finish':
      return msg('The game was ended.');
    case 'count':
      return msg('The safes were counted, and the scores set to match.');
    case 'pause':
      return msg('The game was paused.');
    case 'resume':
      return msg('The game went on.');
    case 'skip':
      return msg(str`${players[event.player]} skipped a turn.`);
    case 'late':
      return msg(str`${players[event.player]} was not there at the start.`);
    case 'join':
      return msg(str`${players[event.player]} joined the game.`);
    case 'leave':
      return msg(str`${players[event.player]} left the game.`);
    case 'totals':
      return event.hidden ? msg('From here on, the totals are hidden.') : msg('From here on, the totals are shown.');
    case 'pile-empty':
      return msg('The pile ran out early.');
    case 'deal':
      return msg('The cards were dealt on the screen.');
    case 'rival':
      return msg(str`The app plays for ${players[event.player]}.`);
    case 'daily':
      return msg('This is a daily safe.');
  }
}

export function turnResult(turn: Turn): string {
  if (turn.cracked.length === 0) return msg('No card won or lost.');
  const [codes, prize] = [codesOf(turn.cracked), prizeOf(turn.cracked)];
  return isForced(turn) ? msg(str`Cards lost: ${codes} (${prize}).`) : msg(str`Cards won: ${codes} (${prize}).`);
}

/** For hidden totals: it leaves out what was won. */
export const secretResult = (turn: Turn): string =>
  isWin(turn) ? msg(str`Won face down: ${cardCount(turn.cracked.length)}.`) : turnResult(turn);
