import { grow, sideOf, touches } from '../../../core/geometry.ts';
import { at } from '../../../core/lists.ts';
import type { RestingDie, SteadyTable } from '../../../core/reading.ts';
import type { Safe } from '../card.ts';
import type { Face, GameEvent } from '../events.ts';
import type { Move, Position } from '../moves.ts';
import { DICE, isForced, stayingAside, type Turn } from '../state.ts';
import { mismatchOf, seenDraft } from './markers.ts';
import type { Weighed } from './stories.ts';
import { stepsOf, type Reread, type Step, type Story } from './story.ts';
import { RIVAL } from './surprise.ts';
import { agreement, eventsOf, sameEvent } from './taps.ts';

/** How long dice must have lain before a roll counts, if one of the five is nowhere to be seen. */
const WAIT_MS = { guessed: 600, forced: 1500, gameEnd: 2000, unclearEnd: 7000 };
/** Dice with their old faces are asked about even if a roll is this much less likely. */
const MAYBE_ROLL = 6;

/** An answer is the game's events up to the point in question. */
export type Answer = GameEvent[];

export interface RollQuestion {
  kind: 'roll';
  dice: RestingDie[];
  yes: Answer;
}

export type Question =
  | RollQuestion
  | { kind: 'set-aside'; options: { aside: Face[]; answer: Answer }[] }
  | { kind: 'won-or-lost'; turn: Turn; won: Answer; lost: Answer };

export interface Interpretation {
  /** What the camera enters unasked. */
  move?: Extract<Move, { kind: 'seen' }>;
  question?: Question;
  /** The dice of the last roll that it has entered. */
  rolled?: RestingDie[];
  /** A die of one of the last two rolls has turned out to be misread, and is corrected. */
  reread?: Reread;
  /** Five dice may be a fresh five or a new turn. This is the one that was not entered. */
  otherwise?: { player: number; newTurn: boolean; answer: Answer };
  /** The likeliest story is all entered. */
  upToDate: boolean;
}

interface Situation {
  stories: readonly Weighed[];
  position: Position;
  table: SteadyTable;
  /** How long the table has been as it is. */
  calmMs: number;
  /** The players have vouched for this many events. */
  vouched: number;
}

/** From the step `from` on nothing is entered yet. */
interface Hold {
  from: number;
  question?: Question;
}

const crackedTurns = ({ state }: Story): Turn[] => state.turns.filter((turn) => turn.cracked.length > 0);
const codesOf = (safes: readonly Safe[]): string => safes.map(({ code }) => code).join();

/** The events up to the end of a turn. */
function through(story: Story, turn: Turn): Answer {
  const index = story.state.turns.indexOf(turn);
  return stepsOf(story).flatMap(({ before, event }) => (before.turns.length <= index ? event : []));
}

function wonOrLost(story: Story, rivals: readonly Story[]): Hold | undefined {
  for (const [index, turn] of crackedTurns(story).entries()) {
    for (const rival of rivals) {
      const other = crackedTurns(rival)[index];
      if (
        !other ||
        other === turn ||
        isForced(other) === isForced(turn) ||
        codesOf(other.cracked) !== codesOf(turn.cracked)
      )
        continue;
      const [mine, theirs] = [through(story, turn), through(rival, other)];
      const [won, lost] = isForced(turn) ? [theirs, mine] : [mine, theirs];
      return { from: mine.length - 1, question: { kind: 'won-or-lost', turn, won, lost } };
    }
  }
  return undefined;
}

const endsByForce = ({ state, last }: Story): boolean => last?.event.type === 'roll' && state.phase !== 'keep';
const sameDice = (one?: Step, other?: Step): boolean =>
  !!one?.dice && String(one.dice.map(({ id }) => id)) === String(other?.dice?.map(({ id }) => id));

function rollInDoubt(
  story: Story,
  rivals: readonly Story[],
  from: number,
  { table, calmMs }: Situation,
): Hold | undefined {
  const { last } = story;
  if (!last?.dice || seenDraft(story).length > 0) return undefined;
  const { dice } = last;
  const ask: Hold = { from, question: { kind: 'roll', dice, yes: eventsOf(story) } };
  if (dice.length < DICE && table.dice.length < DICE) {
    const covered = dice.some(({ box }) => table.hands.some((hand) => touches(hand, grow(box, 2 * sideOf(box)))));
    if (covered || calmMs < (endsByForce(story) ? WAIT_MS.forced : last.guessed ? WAIT_MS.guessed : 0)) return { from };
    if (last.guessed && endsByForce(story)) return ask;
  }
  if (last.doubtful) return ask;
  const rival = rivals.find((other) => sameDice(last, other.last) && endsByForce(other) !== endsByForce(story));
  if (!rival?.last) return undefined;
  const options = [story, rival].map((one) => ({
    aside: stayingAside(one.last?.before ?? one.state),
    answer: eventsOf(one),
  }));
  const differ = String(at(options, 0).aside.toSorted()) !== String(at(options, 1).aside.toSorted());
  return differ ? { from, question: { kind: 'set-aside', options } } : undefined;
}

/** No marker is owed, and no card is missing that may have been cracked as well. */
const isCleared = (story: Story): boolean =>
  mismatchOf(story).owed.length === 0 &&
  story.state.display.every((card, slot) => !card || story.cards[slot]?.missingSince === undefined);

function holdOf(
  story: Story,
  rivals: readonly Story[],
  steps: readonly Step[],
  situation: Situation,
): Hold | undefined {
  const { position, calmMs, vouched } = situation;
  const isNew = (index: number): boolean => index >= vouched && !sameEvent(steps[index]?.event, position.events[index]);
  const last = steps.length - 1;
  const card = steps.findIndex(({ event, doubtful }, index) => doubtful && event.type === 'reveal' && isNew(index));
  const early = story.state.phase === 'over' && calmMs < (isCleared(story) ? WAIT_MS.gameEnd : WAIT_MS.unclearEnd);
  return [
    wonOrLost(story, rivals),
    card >= 0 ? { from: card } : undefined,
    isNew(last) ? rollInDoubt(story, rivals, last, situation) : undefined,
    early && isNew(last) ? { from: last } : undefined,
  ]
    .filter((hold) => !!hold)
    .sort((one, other) => one.from - other.from)[0];
}

/** Dice that the likeliest story takes for no roll, and of which no hand was seen to put them there. */
function maybeRoll(story: Story, { stories, table }: Situation): Question | undefined {
  const lies = (die: RestingDie): boolean => die.thrown !== false && table.dice.some(({ id }) => id === die.id);
  const isLoose = (die: RestingDie): boolean => story.loose.some((loose) => loose.die.id === die.id);
  const rival = stories.find(
    ({ story: { last }, surprise }) => surprise < MAYBE_ROLL && last?.dice?.every((die) => lies(die) && isLoose(die)),
  )?.story;
  return rival?.last?.dice && { kind: 'roll', dice: rival.last.dice, yes: eventsOf(rival) };
}

function otherTurn({ last }: Story, stories: readonly Weighed[]): Interpretation['otherwise'] {
  const other = stories.find(
    ({ story }) => sameDice(last, story.last) && story.last?.before.phase !== last?.before.phase,
  )?.story;
  if (last?.dice?.length !== DICE || !other?.last) return undefined;
  const { player, phase } = other.last.before;
  return { player, newTurn: phase === 'roll', answer: eventsOf(other) };
}

/** What to enter and what to ask, given the stories that fit the table. */
export function interpret(situation: Situation): Interpretation {
  const { stories, position } = situation;
  const { story } = at(stories, 0);
  const rivals = stories.slice(1).flatMap((weighed) => (weighed.surprise <= RIVAL ? weighed.story : []));
  const steps = stepsOf(story);
  const hold = holdOf(story, rivals, steps, situation);

  // A keep or a stop that is only inferred from a step that is held back waits with it.
  let count = hold?.from ?? steps.length;
  while (hold && steps[count]?.event.type !== 'reveal' && ['keep', 'stop'].includes(steps[count - 1]?.event.type ?? ''))
    count--;
  const events = steps.slice(0, count).map(({ event }) => event);
  const from = agreement(events, position.events);
  const draft = hold ? [] : seenDraft(story);
  const entered =
    from === count &&
    (!!hold || (from === position.events.length && JSON.stringify(draft) === JSON.stringify(position.draft)));

  const rolls = steps.slice(0, count).filter(({ event }) => event.type === 'roll');
  return {
    move: entered ? undefined : { kind: 'seen', from, events: events.slice(from), draft },
    question: hold ? hold.question : maybeRoll(story, situation),
    rolled: rolls.at(-1)?.dice,
    reread: rolls.at(-1)?.reread ?? rolls.at(-2)?.reread,
    otherwise: hold ? undefined : otherTurn(story, stories),
    upToDate: !hold,
  };
}
