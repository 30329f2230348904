import { at } from '../../../core/lists.ts';
import type { RestingDie } from '../../../core/reading.ts';
import type { Move } from '../moves.ts';
import { DICE } from '../state.ts';
import { answerFor, sameDice, type Answer } from './answers.ts';
import { seenDraft } from './markers.ts';
import { mismatchIn, type Mismatch } from './mismatch.ts';
import { newCards, type NewCard } from './new-cards.ts';
import { holdOf, maybeRoll, type Question, type Situation } from './questions.ts';
import { rereadIn, type Reread } from './rereads.ts';
import type { Weighed } from './stories.ts';
import { stepsOf, type Story } from './story.ts';
import { RIVAL } from './surprise.ts';
import { agreement } from './taps.ts';

/** What the table means for the game. With a `move` the app acts; the rest is for showing and asking. */
export interface Findings {
  /** What the camera enters unasked. */
  move?: Extract<Move, { kind: 'seen' }>;
  question?: Question;
  /** The dice of the last roll that it has entered. */
  rolled?: RestingDie[];
  /** One of the last two rolls has turned out to be misread, and is corrected. */
  reread?: Reread;
  /** Five dice may be a fresh five or a new turn. This is the one that was not entered. */
  otherwise?: { player: number; newTurn: boolean; answer: Answer };
  /** For the empty slots, to be confirmed. */
  cards: NewCard[];
  mismatch?: Mismatch;
  /** The likeliest story is all entered, so nothing waits for time or for an answer. */
  complete?: boolean;
}

function otherTurn({ last }: Story, stories: readonly Weighed[]): Findings['otherwise'] {
  const other = stories.find(
    ({ story }) => sameDice(last, story.last) && story.last?.before.phase !== last?.before.phase,
  )?.story;
  if (last?.dice?.length !== DICE || !other?.last) return undefined;
  const { player, phase } = other.last.before;
  return { player, newTurn: phase === 'roll', answer: answerFor(other, 'turn') };
}

/** The story may have gone on with cards that the players have yet to confirm. */
function proposals(story: Story, { position: { state, events }, evidence }: Situation): NewCard[] {
  if (state.phase !== 'reveal') return [];
  const next = stepsOf(story)[events.length];
  const waiting = next ? { ...story, last: next.previous, state } : story;
  return newCards(state, evidence.cardsFor(waiting), evidence.deck, false);
}

/** What to enter and what to ask, given the stories that fit the table and the misread that was last `announced`. */
export function interpret(situation: Situation, announced?: Reread): Findings {
  const { stories, position, evidence } = situation;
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
  const reread = rereadIn(rolls, position.events) ?? announced;
  const complete = entered && !hold;
  return {
    move: entered ? undefined : { kind: 'seen', from, events: events.slice(from), draft },
    question: hold ? hold.question : maybeRoll(story, situation),
    rolled: rolls.at(-1)?.dice,
    reread: reread && rolls.length - reread.roll <= 2 ? reread : undefined,
    otherwise: hold ? undefined : otherTurn(story, stories),
    cards: proposals(story, situation),
    mismatch: complete ? mismatchIn(story, evidence) : undefined,
    complete,
  };
}
