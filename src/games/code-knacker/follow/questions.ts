import { grow, sideOf, touches } from '../../../core/geometry.ts';
import { at, without } from '../../../core/lists.ts';
import type { RestingDie, SteadyTable } from '../../../core/reading.ts';
import type { Safe } from '../card.ts';
import type { Face } from '../events.ts';
import type { Position } from '../moves.ts';
import { DICE, isForced, stayingAside, type Turn } from '../state.ts';
import { answerFor, sameDice, type Answer } from './answers.ts';
import { mismatchOf, seenDraft } from './markers.ts';
import type { Evidence } from './sequels.ts';
import type { Weighed } from './stories.ts';
import { crackedTurns, stepsOf, type StoryStep, type Story } from './story.ts';
import { sameEvent } from './taps.ts';

/** How long the table must be calm: before a roll counts while one of the five is out of sight, and before the game ends. */
const WAIT_MS = { guessed: 600, forced: 1500, gameEnd: 2000, unclearEnd: 7000 };
/** Dice with their old faces are asked about even if a roll is this much less likely. */
const MAYBE_ROLL = 6;
/** And a roll with a die that did not tumble, even if a misread is this much less likely. */
const MAYBE_MISREAD = 5;

export interface RollQuestion {
  kind: 'roll';
  dice: RestingDie[];
  yes: Answer;
}

export type Question =
  | RollQuestion
  | { kind: 'set-aside'; options: { aside: Face[]; answer: Answer }[] }
  | { kind: 'won-or-lost'; turn: Turn; won: Answer; lost: Answer };

export interface Situation {
  stories: readonly Weighed[];
  position: Position;
  evidence: Evidence;
  /** The players have vouched for this many events. */
  vouched: number;
}

/** From the step `from` on nothing is entered yet. */
interface Hold {
  from: number;
  question?: Question;
}

const calmMs = ({ now, since, photo }: SteadyTable): number => (photo ? Infinity : now - since);
const codesOf = (safes: readonly Safe[]): string => safes.map(({ code }) => code).join();

/** The events up to the end of a turn. */
function through(story: Story, turn: Turn): Answer {
  const index = story.state.turns.indexOf(turn);
  const events = stepsOf(story).flatMap(({ before, event }) => (before.turns.length <= index ? event : []));
  return { events, about: 'ending' };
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
      return { from: mine.events.length - 1, question: { kind: 'won-or-lost', turn, won, lost } };
    }
  }
  return undefined;
}

const endsByForce = ({ state, last }: Story): boolean => last?.event.type === 'roll' && state.phase !== 'keep';

const rollsAfterReread = ({ last }: Story): boolean => !!last?.dice && !!last.previous?.previous?.reread;

/** A die of the roll may be a misread one of the roll before, which a hand has put aside. */
function mayHoldMisread(story: Story, stories: readonly Weighed[]): boolean {
  const dice = story.last?.dice ?? [];
  const placed = dice.filter(({ thrown }) => thrown === false);
  if (placed.length !== 1 || rollsAfterReread(story) || !dice.some(({ thrown }) => thrown)) return false;
  const rest = { dice: without(dice, placed) };
  return stories.some(
    (other) => other.surprise < MAYBE_MISREAD && rollsAfterReread(other.story) && sameDice(rest, other.story.last),
  );
}

function rollInDoubt(story: Story, rivals: readonly Story[], from: number, situation: Situation): Hold | undefined {
  const { table } = situation.evidence;
  const { last } = story;
  if (!last?.dice || seenDraft(story).length > 0) return undefined;
  const { dice } = last;
  const ask: Hold = { from, question: { kind: 'roll', dice, yes: answerFor(story, 'roll') } };
  if (dice.length < DICE && table.dice.length < DICE) {
    const covered = dice.some(({ box }) => table.hands.some((hand) => touches(hand, grow(box, 2 * sideOf(box)))));
    if (covered || calmMs(table) < (endsByForce(story) ? WAIT_MS.forced : last.guessed ? WAIT_MS.guessed : 0))
      return { from };
    if (last.guessed && endsByForce(story)) return ask;
  }
  if (last.doubtful || mayHoldMisread(story, situation.stories)) return ask;
  const rival = rivals.find((other) => sameDice(last, other.last) && endsByForce(other) !== endsByForce(story));
  if (!rival?.last) return undefined;
  const options = [story, rival].map((one) => ({
    aside: stayingAside(one.last?.before ?? one.state),
    answer: answerFor(one, 'aside'),
  }));
  const differ = String(at(options, 0).aside.toSorted()) !== String(at(options, 1).aside.toSorted());
  return differ ? { from, question: { kind: 'set-aside', options } } : undefined;
}

/** No marker is owed and no card is missing, so no other card may have been cracked as well. */
const isCleared = (story: Story): boolean =>
  mismatchOf(story).owed.length === 0 &&
  story.state.display.every((card, slot) => !card || story.cards[slot]?.missingSince === undefined);

/** What of the likeliest story must wait, for time or for an answer. */
export function holdOf(
  story: Story,
  rivals: readonly Story[],
  steps: readonly StoryStep[],
  situation: Situation,
): Hold | undefined {
  const { position, evidence, vouched } = situation;
  const { table } = evidence;
  const isNew = (index: number): boolean => index >= vouched && !sameEvent(steps[index]?.event, position.events[index]);
  const last = steps.length - 1;
  const card = steps.findIndex(({ event, doubtful }, index) => doubtful && event.type === 'reveal' && isNew(index));
  const early =
    story.state.phase === 'over' &&
    calmMs(table) <
      (table.hands.length === 0 && [story, ...rivals].every(isCleared) ? WAIT_MS.gameEnd : WAIT_MS.unclearEnd);
  return [
    wonOrLost(story, rivals),
    card >= 0 ? { from: card } : undefined,
    isNew(last) ? rollInDoubt(story, rivals, last, situation) : undefined,
    early && position.state.phase !== 'over' ? { from: last } : undefined,
  ]
    .filter((hold) => !!hold)
    .sort((one, other) => one.from - other.from)[0];
}

/** Dice that the likeliest story takes for no roll, and of which no hand was seen to put them there. */
export function maybeRoll(story: Story, { stories, evidence: { table } }: Situation): Question | undefined {
  const lies = (die: RestingDie): boolean => die.thrown !== false && table.dice.some(({ id }) => id === die.id);
  const isLoose = (die: RestingDie): boolean => story.loose.some((loose) => loose.die.id === die.id);
  const rival = stories.find(
    ({ story: { last }, surprise }) => surprise < MAYBE_ROLL && last?.dice?.every((die) => lies(die) && isLoose(die)),
  )?.story;
  return rival?.last?.dice && { kind: 'roll', dice: rival.last.dice, yes: answerFor(rival, 'roll') };
}
