import { without } from '../../core/lists.ts';
import { COVERED } from '../../core/reading.ts';
import { aftermath, fates, type Aftermath, type Fate } from './aftermath.ts';
import { isCracked, isSuitable, type Place } from './card.ts';
import type { Dispute } from './dispute.ts';
import { facesOf, pickAll, suitablePlaces } from './draft.ts';
import { SLOTS, type Digit, type Face, type GameEvent } from './events.ts';
import { applyAll } from './replay.ts';
import { chips, retrace } from './retrace.ts';
import { apply } from './rules.ts';
import { CARDS, DICE, diceToRoll, start, type Ending, type State } from './state.ts';

/** No call can be made: something is still to be entered, or no game can come to this. */
export type Objection =
  | { kind: 'needs-cards' | 'needs-dice'; count: number }
  | { kind: 'needs-digit'; card: number }
  | { kind: 'too-many-dice'; count: number }
  | { kind: 'no-marker'; face: Digit }
  | { kind: 'nothing-aside' };

export type Call =
  | { kind: 'must-roll' | 'game-over' }
  /** `most` can be set aside together. The `spare` dice fit too, but have no digit left after those. */
  | { kind: 'must-set-aside'; most: Face[]; spare: Face[]; places: Place[] }
  | { kind: 'may-stop-or-roll' | 'may-roll-five'; dice: number; ifStopped: Aftermath }
  | { kind: Ending; after: Aftermath };

export type Verdict = Objection | (Call & { fates: Fate[] });

export const MOST_IN_PILE = CARDS - SLOTS;

const facesThat = ({ dice }: Dispute, aside: boolean): Face[] => facesOf(dice.filter((die) => die.aside === aside));

/** The table as a state of the game, to judge from or to show. */
export function stateOf(dispute: Dispute): State {
  const { cards, solo, last, pile = MOST_IN_PILE } = dispute;
  const [aside, rolled] = [facesThat(dispute, true), last === 'rolled' ? facesThat(dispute, false) : []];
  const phase = rolled.length > 0 ? 'keep' : aside.length > 0 ? 'decide' : 'roll';
  return { ...start(solo ? 1 : 2), display: cards, pile, lastTurn: solo && pile === 0, phase, aside, rolled };
}

/** Whether it takes a person to say which of a photo's dice are aside. With no marker and no chip, none can be. */
export const mayBeAside = ({ cards, dice }: Dispute): boolean => dice.some(({ face }) => retrace(cards, [face]).ok);

function objection(dispute: Dispute, { aside, rolled }: State): Objection | undefined {
  const { cards, dice, last, restAside } = dispute;
  if (cards.length < SLOTS) return { kind: 'needs-cards', count: SLOTS - cards.length };
  const card = cards.findIndex(({ code, covered }) => covered.some((marked, at) => !marked && code[at] === COVERED));
  if (card >= 0) return { kind: 'needs-digit', card };
  if (dice.length > DICE) return { kind: 'too-many-dice', count: dice.length };
  if (last !== 'rolled' && aside.length === 0) return { kind: 'nothing-aside' };
  // No turn begins with a cracked safe, so there must be dice.
  const short = rolled.length > 0 ? dice.length < DICE && !restAside : dice.length === 0 && cards.some(isCracked);
  return short ? { kind: 'needs-dice', count: DICE - dice.length } : undefined;
}

function call(state: State, { pile }: Dispute): Call {
  const counted = pile !== undefined;
  const [turn] = state.turns;
  if (turn) return { kind: turn.ending, after: aftermath(state, counted) };
  if (state.phase === 'keep') {
    const most = facesOf(pickAll(state));
    const spare = without(state.rolled, most).filter((face) => isSuitable(state.display, face));
    return { kind: 'must-set-aside', most, spare, places: suitablePlaces(state.display, state.rolled) };
  }
  const stopped = apply(state, { type: 'stop' });
  if (!stopped.ok) return { kind: 'must-roll' };
  const dice = diceToRoll(state);
  const kind = dice === DICE ? 'may-roll-five' : 'may-stop-or-roll';
  return { kind, dice, ifStopped: aftermath(stopped.value, counted) };
}

/** Plays the turn up to the table as it lies, by the real rules, and says where that leaves it. */
export function judge(dispute: Dispute): Verdict {
  const { cards, pile, last } = dispute;
  if (pile !== undefined && SLOTS - cards.length > pile) return { kind: 'game-over', fates: [] };
  const table = stateOf(dispute);
  const objected = objection(dispute, table);
  if (objected) return objected;

  const { aside, rolled } = table;
  // What the unlisted dice aside show makes no difference to a roll, and chips need no markers.
  const past = retrace(cards, rolled.length > 0 ? [...aside, ...chips(DICE - aside.length - rolled.length)] : aside);
  if (!past.ok) return { kind: 'no-marker', face: past.reason };
  const opening: State = { ...table, display: past.value.cards, phase: 'roll', aside: [], rolled: [] };
  const kept = applyAll(opening, past.value.events);
  const stops: GameEvent[] = last === 'stopped' && kept.phase === 'decide' ? [{ type: 'stop' }] : [];
  const state = applyAll(kept, rolled.length > 0 ? [{ type: 'roll', faces: rolled }] : stops);
  return { ...call(state, dispute), fates: fates(state, pile) };
}
