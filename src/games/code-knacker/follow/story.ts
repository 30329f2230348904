import type { RestingDie } from '../../../core/reading.ts';
import { cover, type Display, type Place } from '../card.ts';
import type { Draft } from '../draft.ts';
import type { Face, GameEvent } from '../events.ts';
import { apply } from '../rules.ts';
import type { State, Turn } from '../state.ts';
import type { CardMemory } from './cards.ts';

/** An event in a story. Stories share their beginnings, so each step points to the one before. */
export interface StoryStep {
  event: GameEvent;
  before: State;
  previous: StoryStep | undefined;
  /** The dice in the picture that made a roll. */
  dice?: RestingDie[];
  /** Not to be entered unasked: a piece was read unsurely. */
  doubtful?: boolean;
  /** Markers and chips did not show what was set aside before this roll, so more dice may yet come. */
  guessed?: boolean;
  /** A die of this roll was first read as another face. */
  reread?: boolean;
}

/** A die that has come to rest since the last roll. It may yet turn out to be part of the next. */
export interface LooseDie {
  die: RestingDie;
  /** What it costs to take it for no part of a roll. */
  surprise: number;
  /** It is one of the five, in a new place with its old face. */
  moved: boolean;
  /** It came while dice of the last roll still lay there, so before all five can have been picked up. */
  besideOld?: boolean;
  /** It lay there when the camera took over, so nothing speaks for or against it. This is what a roll of only such dice costs. */
  found?: number;
}

/** One account of the game that fits what the camera has seen. Several are kept until the table tells them apart. */
export interface Story {
  last: StoryStep | undefined;
  state: State;
  /** For all that is past. What is wrong with the table just now comes on top: see `surpriseOf`. */
  surprise: number;
  /** Dice of the present roll that a player tapped. */
  picked: Draft;
  /** What the five dice showed after the last roll, when that was, and which dice were in view. */
  faces: Face[];
  rolledAt: number;
  accounted: number[];
  /** Since when the dice that could be rolled on have been out of sight. */
  outOfSightAt?: number;
  /** They were gone for long enough to be rolled, whatever they showed when they came back. */
  unseenThrow?: boolean;
  /** The last roll was tapped in, so its dice may not have been seen yet. */
  typed: boolean;
  loose: LooseDie[];
  cards: (CardMemory | undefined)[];
  /** The most that markers and cards with no place in the story have cost it at once, since the last roll. */
  oddest: number;
  /** The markers that were stray at the last roll, and how many were late and overdue. Each is paid for once. */
  paid: { stray: Place[]; late: number; overdue: number };
}

type Notes = Omit<StoryStep, 'event' | 'before' | 'previous'>;

/** The story with one more event, if the rules allow it. */
export function told(story: Story, event: GameEvent, surprise = 0, notes: Notes = {}): Story | undefined {
  const next = apply(story.state, event);
  if (!next.ok) return undefined;
  const last = {
    event,
    before: story.state,
    previous: story.last,
    dice: notes.dice,
    doubtful: notes.doubtful,
    guessed: notes.guessed,
    reread: notes.reread,
  };
  return { ...story, last, state: next.value, surprise: story.surprise + surprise, picked: [] };
}

export function stepsOf({ last }: Pick<Story, 'last'>): StoryStep[] {
  const steps: StoryStep[] = [];
  for (let step = last; step; step = step.previous) steps.push(step);
  return steps.reverse();
}

function lastStep({ last }: Story, wanted: (step: StoryStep) => boolean): StoryStep | undefined {
  let step = last;
  while (step && !wanted(step)) step = step.previous;
  return step;
}

export const lastRoll = (story: Story): StoryStep | undefined => lastStep(story, ({ event }) => event.type === 'roll');

export const crackedTurns = ({ state }: Story): Turn[] => state.turns.filter((turn) => turn.cracked.length > 0);

/** The dice of a roll go on tumbling for a moment after the first have been seen. */
const AFTERMATH_MS = 400;

export const thrownSinceRoll = ({ rolledAt }: Story, lastThrow: number): boolean => lastThrow > rolledAt + AFTERMATH_MS;

/** The story from one of its steps on, with these in the place of that step and all later ones. */
export function retold(
  story: Story,
  from: Pick<StoryStep, 'previous' | 'before'>,
  steps: readonly Omit<StoryStep, 'before' | 'previous'>[],
): Story | undefined {
  const again = steps.reduce<Story | undefined>((so, step) => so && told(so, step.event, 0, step), {
    ...story,
    last: from.previous,
    state: from.before,
  });
  return again && { ...again, picked: story.picked };
}

/** The cards as they should lie on the table: a cracked one stays until another takes its slot. */
export function lyingCards(story: Story): Display {
  const { display } = story.state;
  if (!display.includes(null)) return display;
  const ending = lastStep(story, ({ before }) => !before.display.includes(null));
  if (!ending || ending.event.type === 'resync') return display;
  const leaving = cover(ending.before.display, ending.event.type === 'keep' ? ending.event.dice : []);
  return display.map((card, slot) => card ?? leaving[slot] ?? null);
}
