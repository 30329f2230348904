import { msg, str } from '@lit/localize';
import { at } from '#core/lists.ts';
import { COVERED } from '#core/reading/reading.ts';
import type { Mismatch } from '#games/code-knacker/follow/asking/mismatch.ts';
import type { Question } from '#games/code-knacker/follow/asking/questions.ts';
import type { Revision } from '#games/code-knacker/follow/asking/revisions.ts';
import type { NewCard } from '#games/code-knacker/follow/cards/new-cards.ts';
import type { State } from '#games/code-knacker/rules/state.ts';
import { diceCount, sentences, spokenCode, spokenDice, spokenFace, where } from './pieces.ts';
import { safeAt } from './turn.ts';

type Names = readonly string[];

/** It names the likeliest answer, so that a yes is enough. */
function yesOrNo(question: Exclude<Question, { kind: 'missing-die' }>, state: State, players: Names): string {
  switch (question.kind) {
    case 'roll':
      return msg(str`Did you roll ${spokenDice(question.faces)}?`);
    case 'card':
      return sentences(safeAt(state, question.slot, question.card), msg('Did I read that right?'));
    case 'won-or-lost':
    case 'who-won': {
      const [[winner], code] = [question.winners, spokenCode(question.safe.code)];
      return winner === undefined
        ? msg(str`Was the safe card ${code} lost, and put under the pile?`)
        : msg(str`Did ${players[winner]} win the safe card ${code}?`);
    }
    case 'whose-turn':
      return msg(str`Was it ${players[at(question.players, 0)]} who just rolled?`);
    case 'new-turn':
      return at(question.turns, 0) === Math.max(...question.turns)
        ? msg('Did that roll begin a new turn?')
        : msg('I think this is still the same turn.');
    case 'pile':
      if (at(question.counts, 0) > 1) return msg('How many cards are left in the pile?');
      return at(question.counts, 0) === 0 ? msg('Is the pile empty?') : msg('Is just one card left in the pile?');
    case 'game-over':
      return msg('Is the game over?');
    case 'safes':
      return msg('The game is over. Count your safe cards. Are they the ones on the screen?');
  }
}

export function spokenQuestion(question: Question, state: State, players: Names, rollingOnAnswers: boolean): string {
  if (question.kind === 'missing-die')
    return msg('One die is hiding from me. Slide it into view, or tap its face on the phone.');
  return sentences(
    yesOrNo(question, state, players),
    rollingOnAnswers ? msg('If so, just play on. If not, tap the phone.') : msg('Please tap the answer on the phone.'),
  );
}

/** Cards that have been turned up, and count from the next roll. */
export function spokenCards(cards: readonly NewCard[], state: State, name: string): string {
  if (cards.some(({ card }) => card.code.includes(COVERED)))
    return msg('I cannot read a new safe card. Take everything off it, or enter it on the phone.');
  return sentences(
    ...cards.map(({ slot, card }) => safeAt(state, slot, card)),
    msg(str`If that is right, ${name} may roll. If not, tap the card on the phone.`),
  );
}

export function spokenMismatch(mismatch: Mismatch, state: State): string {
  const placeOf = (code: string): string => {
    const slot = state.display.findIndex((card) => card?.code === code);
    return slot < 0 ? spokenCode(code) : where(state, slot);
  };
  switch (mismatch.kind) {
    case 'stray-marker':
    case 'missing-marker': {
      const { code, face } = at(mismatch.markers, 0);
      return mismatch.kind === 'stray-marker'
        ? msg(
            str`I saw no die for the marker on the ${spokenFace(face)} ${placeOf(code)}. Take it off, or tap the phone if it is right.`,
          )
        : msg(str`A marker is missing on the ${spokenFace(face)} ${placeOf(code)}. Please put one there.`);
    }
    case 'dice-count':
      if (mismatch.seen === mismatch.expected) return msg('These dice are not in the game yet.');
      return msg(
        str`I count ${diceCount(mismatch.seen)} in this roll, but I expect ${diceCount(mismatch.expected)}. Please have a look.`,
      );
    case 'card-gone':
      return msg(
        str`I cannot see the safe card ${placeOf(mismatch.code)}, and it was not cracked. Please uncover it, or put it back.`,
      );
    case 'card-unseen':
      return mismatch.code
        ? msg('A safe card is missing from the photo. Please take it again.')
        : msg('I cannot see the new safe card. Please lay it beside the others.');
  }
}

/** Whose turn it is, the roll and the totals follow, as far as they have changed. */
export function spokenRevision(revision: Revision): string {
  switch (revision.kind) {
    case 'faces':
      return msg(str`Correction: that die showed ${spokenDice(revision.is)}, not ${spokenDice(revision.was)}.`);
    case 'score':
      return msg('Correction: I had the score wrong.');
    case 'turn':
      return msg('Correction: I had the turns mixed up.');
    case 'card':
      return msg(str`Correction: the safe card is ${spokenCode(revision.is)}, not ${spokenCode(revision.was)}.`);
    case 'missed-roll':
      return msg('I missed something, so we go on from the table as it is.');
    case 'no-roll':
      return msg('Correction: that was no roll.');
  }
}
