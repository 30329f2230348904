import { contains, middleOf, type Box } from '../../core/geometry.ts';
import { holds, without } from '../../core/lists.ts';
import type { RestingDie, SteadyTable } from '../../core/reading.ts';
import { afterDraft, type Draft } from './draft.ts';
import type { Face } from './events.ts';
import { faceOf } from './seen.ts';
import { diceToRoll, stayingAside, type State } from './state.ts';

/** What is known of the dice since the last roll was entered. */
export interface DiceMemory {
  /** The dice that lay on the table then. */
  ids: number[];
  /** The dice that lay there just before the present ones, wherever they had been pushed. */
  resting: number[];
  /** What all five showed, rolled or aside. */
  faces: Face[];
  /** False if the dice were there when the camera first looked, or their roll was undone: they may or may not be a roll. */
  entered: boolean;
  /** The picture has since been without any die that was set aside. */
  asideOutOfView: boolean;
  /** The dice were rolled again before the app was told what was set aside. */
  overtaken: boolean;
}

export type RollReading =
  | { kind: 'wait' }
  | { kind: 'pick-first' }
  | { kind: 'miscount'; seen: number; expected: number }
  | { kind: 'roll' | 'ask'; dice: RestingDie[] };

const WAIT: RollReading = { kind: 'wait' };

/** Gives each face a die that shows it, where there is one. */
function showing(dice: readonly RestingDie[], faces: readonly Face[]): RestingDie[] {
  return dice.reduce<RestingDie[]>(
    (found, die) => (holds(faces, [...found, die].map(faceOf)) ? [...found, die] : found),
    [],
  );
}

/** Takes the dice set aside out of those on the table. In `doubt`, others might have been meant. */
function lessAside(dice: RestingDie[], aside: Face[], expected: number, memory: DiceMemory, spot?: Box) {
  const inSpot = dice.filter(({ box }) => spot && contains(spot, middleOf(box)));
  if (dice.length === expected && memory.asideOutOfView && inSpot.length === 0) return { rolled: dice, doubt: false };
  const parked = showing([...new Set([...inSpot, ...dice.filter(({ id }) => memory.ids.includes(id))])], aside);
  const rest = without(dice, parked);
  const elsewhere = without(aside, parked.map(faceOf));
  const surplus = rest.length - expected;
  if (surplus <= 0) return { rolled: rest, doubt: holds(elsewhere, rest.map(faceOf)) };

  const wasResting = (die: RestingDie): boolean => memory.resting.includes(die.id);
  const alike = showing([...new Set([...rest.filter(wasResting), ...rest])], elsewhere);
  if (alike.length >= surplus) {
    const taken = alike.slice(0, surplus);
    // If those moved along with the others, the next player may be rolling all five after a stop that nobody tapped.
    const doubt = !taken.every(wasResting) || (alike.length > surplus && new Set(alike.map(faceOf)).size > 1);
    return { rolled: without(rest, taken), doubt };
  }
  const suspects = without(rest, alike).filter((die) => inSpot.includes(die) || !die.sure);
  return { rolled: without(rest, [...alike, ...suspects].slice(0, surplus)), doubt: true };
}

/** Whether the dice in the picture are the next roll. */
export function interpretRoll(
  state: State,
  draft: Draft,
  table: SteadyTable,
  memory: DiceMemory,
  spot?: Box,
): RollReading {
  if (!table.settled) return WAIT;
  const isOld = (die: RestingDie): boolean => memory.ids.includes(die.id);
  const next = afterDraft(state, draft);
  if (next.phase === 'keep') {
    const fresh = table.dice.filter((die) => die.sure && !isOld(die));
    return holds(memory.faces, fresh.map(faceOf)) ? WAIT : { kind: 'pick-first' };
  }
  if (next.phase !== 'roll' && next.phase !== 'decide') return WAIT;

  const [aside, expected] = [stayingAside(next), diceToRoll(next)];
  const { rolled, doubt } = lessAside(table.dice, aside, expected, memory, spot);
  const faces = rolled.map(faceOf);
  const unchanged = holds(without(memory.faces, aside), faces);
  // Of four or five dice, one may well land where another lay, showing the same.
  const unmoved = rolled.filter(isOld).length > (expected >= 4 ? 1 : 0);
  if (unmoved && (memory.entered || unchanged)) return WAIT;
  if (rolled.length !== expected)
    return unchanged || unmoved || holds(aside, faces) ? WAIT : { kind: 'miscount', seen: rolled.length, expected };
  const certain = !doubt && !unmoved && !unchanged && !memory.overtaken && rolled.every((die) => die.sure);
  return { kind: certain ? 'roll' : 'ask', dice: rolled };
}
