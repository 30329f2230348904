import { msg, str } from '@lit/localize';
import { facesOf, type Draft } from '#games/code-knacker/moves/draft.ts';
import type { FamilyMove } from '#games/code-knacker/moves/family-moves.ts';
import type { Move } from '#games/code-knacker/moves/moves.ts';
import type { GameEvent } from '#games/code-knacker/rules/events.ts';
import { codesOf, faceName, facesName, millions } from '../../pieces/words.ts';

/** The camera may enter several events at once. They go by the last. */
function seenName(last: GameEvent | undefined, draft: Draft): string {
  if (draft.length > 0) return msg(str`${facesName(facesOf(draft))} aside`);
  if (last?.type === 'roll') return msg(str`roll ${facesName(last.faces)}`);
  if (last?.type === 'reveal') return msg(str`card ${last.code}`);
  return last?.type === 'stop' || last?.type === 'forced-end' ? msg('end of turn') : msg('markers');
}

function familyName({ event, newcomer }: FamilyMove, players: readonly string[]): string {
  switch (event.type) {
    case 'pause':
      return msg('pause');
    case 'resume':
      return msg('end of pause');
    case 'skip':
      return msg(str`${players[event.player]} skips`);
    case 'join':
      return msg(str`${newcomer ?? players[event.player]} joins`);
    case 'leave':
      return msg(str`${players[event.player]} leaves`);
    case 'totals':
      return event.hidden ? msg('totals hidden') : msg('totals shown');
    case 'pile-empty':
      return msg('empty pile');
  }
}

/** What undo takes back, or redo puts back. Short enough for a button. */
export function moveName(move: Move, players: readonly string[], secret = false): string {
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
    case 'correct-win':
      return msg('card correction');
    case 'seen':
      return seenName(move.events.at(-1), move.draft);
    case 'no-roll':
      return msg('no roll');
    case 'reassign':
      return msg(str`win for ${players[move.player]}`);
    case 'resync':
      return msg('table is right');
    case 'scores-only':
      return msg('scores only');
    case 'award':
      if (secret) return msg(str`card for ${players[move.player]}`);
      return msg(str`${millions(move.value)} for ${players[move.player]}`);
    case 'finish':
      return msg('game end');
    case 'count':
      return msg('count');
    case 'family':
      return familyName(move, players);
  }
}
