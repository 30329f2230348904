import { at } from '../../../core/lists.ts';
import type { RestingDie } from '../../../core/reading.ts';
import type { Move } from '../moves.ts';
import { DICE } from '../state.ts';
import { seenDraft } from './markers.ts';
import { holdOf, maybeRoll, sameDice, type Answer, type Question, type Situation } from './questions.ts';
import type { Weighed } from './stories.ts';
import { stepsOf, type Reread, type Story } from './story.ts';
import { RIVAL } from './surprise.ts';
import { agreement, eventsOf } from './taps.ts';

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
