import { partition } from 'es-toolkit';
import { at } from '#core/lists.ts';
import { COVERED } from '#core/reading/reading.ts';
import { idsOf, likeliestAnswer, type Answer } from '#games/code-knacker/follow/asking/answers.ts';
import { nameOf } from '#games/code-knacker/follow/asking/patience.ts';
import type { Question } from '#games/code-knacker/follow/asking/questions.ts';
import { revisionOf } from '#games/code-knacker/follow/asking/revisions.ts';
import type { Findings } from '#games/code-knacker/follow/findings.ts';
import { rollsIn, type Position } from '#games/code-knacker/moves/moves.ts';
import { sameSafe } from '#games/code-knacker/rules/card.ts';
import { SLOTS } from '#games/code-knacker/rules/events.ts';
import { emptySlots, type State } from '#games/code-knacker/rules/state.ts';
import { spokenCards, spokenMismatch, spokenQuestion } from './words/asking.ts';

/** What the camera has to ask or to point out. */
export interface Asking {
  /** Stays the same for as long as it need not be said again. */
  name: string;
  text: string;
  /** The questions that rolling on says yes to. */
  yesTo: Question[];
  position: Position;
}

function rollingOnAnswers(question: Question, { rolled }: Findings, state: State): boolean {
  switch (question.kind) {
    case 'missing-die':
    case 'pile':
    case 'game-over':
    case 'safes':
      return false;
    // Play goes on from the roll that the app has entered or is holding back, and these dice may be another.
    case 'roll':
      return !state.lastTurn && (!rolled || String(idsOf(rolled)) === String(idsOf(question.dice)));
    // The result may be waiting for the answer, and then nobody rolls again.
    case 'card':
    case 'won-or-lost':
    case 'who-won':
    case 'whose-turn':
      return state.pile >= SLOTS && !state.lastTurn;
    default:
      return true;
  }
}

export function askingOf(findings: Findings, position: Position, players: readonly string[]): Asking | undefined {
  const [{ question, mismatch, cards }, { state, events }] = [findings, position];
  if (question) {
    const answers = rollingOnAnswers(question, findings, state);
    // A roll that cuts it off has not answered it, so it is asked again.
    const name = `${nameOf(question)} ${rollsIn(events).length}`;
    return {
      name,
      text: spokenQuestion(question, state, players, answers),
      yesTo: answers ? [question] : [],
      position,
    };
  }
  if (mismatch) return { name: nameOf(mismatch), text: spokenMismatch(mismatch, state), yesTo: [], position };
  if (cards.length === 0 || cards.length < emptySlots(state)) return undefined;
  const text = spokenCards(cards, state, at(players, state.player));
  const legible = cards.every(({ card }) => !card.code.includes(COVERED));
  return { name: text, text, yesTo: legible ? cards.map((one) => ({ kind: 'card', ...one })) : [], position };
}

/** Whether a yes to the one is a yes to the other. Who rolled is always asked about the latest roll, so it moves along. */
function asksTheSame(one: Question, other: Question): boolean {
  if (one.kind === 'card') return other.kind === 'card' && sameSafe(one.card, other.card);
  if ('safe' in one) return 'safe' in other && sameSafe(one.safe, other.safe) && one.winners[0] === other.winners[0];
  return one.kind !== 'roll' && one.kind === other.kind;
}

/**
 * What becomes of questions that the table has `heard`. One that a tap or the camera has settled is forgotten, and so
 * are all after a revision. Rolling on says `yes` to one that still stands.
 */
export function afterHearing(heard: Asking, { question }: Findings, now: Position): { open?: Asking; yes?: Answer } {
  if (revisionOf(heard.position, now.events, now.state)) return {};
  const [standing, others] = partition(heard.yesTo, (one) => !!question && asksTheSame(one, question));
  // The camera only asks about a new card once it has been rolled for.
  const cards = others.filter(({ kind }) => kind === 'card');
  const rolledOn = rollsIn(now.events).length > rollsIn(heard.position.events).length;
  if (question && standing.length > 0 && rolledOn)
    return { open: { ...heard, yesTo: cards }, yes: likeliestAnswer(question) };
  return { open: { ...heard, yesTo: [...standing, ...cards] } };
}
