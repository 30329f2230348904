import { msg, str } from '@lit/localize';
import type { Move } from '../../games/code-knacker/moves.ts';
import { codesOf, faceName, facesName, millions } from './pieces.ts';

/** What undo takes back, or redo puts back. Short enough for a button. */
export function moveName(move: Move, players: readonly string[]): string {
  switch (move.kind) {
    case 'reveal':
      return move.cards.length === 1
        ? msg(str`card ${codesOf(move.cards.map(({ card }) => card))}`)
        : msg(str`${move.cards.length} cards`);
    case 'roll':
      return msg(str`roll ${facesName(move.faces)}`);
    case 'pick':
      return move.putBack ? msg(str`${faceName(move.face)} back`) : msg(str`${faceName(move.face)} aside`);
    case 'out-of-dice':
      return msg('last die aside');
    case 'stop':
      return msg('stop');
    case 'correct-roll':
      return msg('dice correction');
    case 'correct-card':
      return msg('card correction');
    case 'scores-only':
      return msg('scores only');
    case 'award':
      return msg(str`${millions(move.value)} for ${players[move.player]}`);
    case 'finish':
      return msg('game end');
  }
}
