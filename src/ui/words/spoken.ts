import { msg, str } from '@lit/localize';
import type { Announcement } from '../../app/speech.ts';
import { at, sum } from '../../core/lists.ts';
import { isSuitable } from '../../games/code-knacker/card.ts';
import { FACES, type Face } from '../../games/code-knacker/events.ts';
import { ranking } from '../../games/code-knacker/ranking.ts';
import { DICE, emptySlots, isForced, isSolo, type State, type Turn } from '../../games/code-knacker/state.ts';
import { faceName, listOf, millions } from './pieces.ts';
import { soloReminder } from './turn.ts';

type Names = readonly string[];
type Sentences = (string | false | undefined)[];

const joined = (sentences: Sentences): string => sentences.filter(Boolean).join(' ');

const won = (turn: Turn): number => (isForced(turn) ? 0 : sum(turn.cracked.map(({ value }) => value)));

const fitting = ({ rolled, display }: State): Face[] =>
  FACES.filter((face) => rolled.includes(face) && isSuitable(display, face));

function turnEnd(turn: Turn, name: string): string {
  const [safes, prize] = [turn.cracked.length, millions(won(turn))];
  if (isForced(turn)) {
    const lost = safes === 1 ? msg('The safe is lost.') : msg('The safes are lost.');
    return joined([msg(str`Forced end for ${name}.`), safes > 0 && lost]);
  }
  if (safes === 1) return msg(str`${name} cracks a safe: ${prize}!`);
  if (safes > 1) return msg(str`${name} cracks ${safes} safes: ${prize}!`);
  return turn.ending === 'stopped' ? msg(str`${name} stops.`) : msg(str`${name} is out of dice.`);
}

/** Millions that no ended turn accounts for: entered by hand, or handed to another player. */
function otherGains(before: State, after: State, ended: Turn[], players: Names): Sentences {
  return players.map((name, seat) => {
    const inTurns = sum(ended.filter(({ player }) => player === seat).map(won));
    const gain = sum(at(after.loot, seat)) - sum(at(before.loot, seat)) - inTurns;
    return gain > 0 && msg(str`${name} gets ${millions(gain)}.`);
  });
}

function winners(state: State, players: Names): string {
  const first = ranking(state).filter(({ rank }) => rank === 1);
  const [names, total] = [listOf(first.map(({ seat }) => at(players, seat))), millions(at(first, 0).millions)];
  if (isSolo(state)) return msg(str`Game over. You won ${total}!`);
  return first.length === 1
    ? msg(str`Game over. ${names} wins with ${total}!`)
    : msg(str`Game over. ${names} share the win with ${total} each!`);
}

function whatFits(faces: Face[]): string {
  const names = listOf(faces.map(faceName));
  if (faces.length > 1) return msg(str`${names} fit.`);
  return faces[0] === 'chip' ? msg('Only a chip fits.') : msg(str`Only ${names} fits.`);
}

function whatIsNext(before: State, after: State, name: string): Sentences {
  const situation = (state: State): string =>
    JSON.stringify([state.phase, state.player, state.turns.length, state.rolled, state.aside, fitting(state)]);
  if (situation(before) === situation(after)) return [];
  const whose = after.lastTurn ? msg(str`${name}, your last turn.`) : msg(str`${name}, your turn.`);
  const newTurn =
    before.phase === 'reveal' || before.player !== after.player || before.turns.length !== after.turns.length;
  switch (after.phase) {
    case 'reveal':
      return [emptySlots(after) === 1 ? msg('Turn up the next card.') : msg('Turn up new cards.')];
    case 'roll':
      return [soloReminder(after), whose];
    case 'keep':
      return [newTurn && whose, whatFits(fitting(after))];
    case 'decide':
      return [newTurn && whose, after.aside.length === DICE && msg('A fresh five!')];
    default:
      return [];
  }
}

/** All that one step has brought, in short sentences. A step from the camera may span more than one turn. */
export function spoken(before: State, after: State, players: Names): Announcement {
  const ended = after.turns.slice(before.turns.length);
  return {
    news: joined([
      ...ended.map((turn) => turnEnd(turn, at(players, turn.player))),
      ...otherGains(before, after, ended, players),
      after.phase === 'over' && winners(after, players),
    ]),
    next: joined(whatIsNext(before, after, at(players, after.player))),
  };
}
