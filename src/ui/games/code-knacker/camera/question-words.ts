import { msg, str } from '@lit/localize';
import { at } from '#core/lists.ts';
import type { Mismatch } from '#games/code-knacker/follow/asking/mismatch.ts';
import type { Question } from '#games/code-knacker/follow/asking/questions.ts';
import type { Revision } from '#games/code-knacker/follow/asking/revisions.ts';
import { facesName } from '../pieces/words.ts';

export function questionText(question: Question): string {
  switch (question.kind) {
    case 'roll':
      return msg('Is this the roll?');
    case 'missing-die':
      return msg(str`I see ${facesName(question.faces)}. And the other die?`);
    case 'card':
      return msg(str`Is this safe ${question.card.code}, worth ${question.card.value}?`);
    case 'won-or-lost':
      return msg(str`${question.safe.code}: won or lost?`);
    case 'who-won':
      return msg(str`Who won ${question.safe.code}?`);
    case 'whose-turn':
      return msg('Who rolled last?');
    case 'new-turn':
      return msg('Did the last roll begin a new turn?');
    case 'pile':
      return msg('How many cards are left in the pile?');
    case 'game-over':
      return msg('Is the game over?');
    case 'safes':
      return msg('Are these your safes?');
  }
}

export function mismatchText(mismatch: Mismatch): string {
  switch (mismatch.kind) {
    case 'stray-marker':
      return msg(
        str`No die fits the marker on the ${at(mismatch.markers, 0).face} of ${at(mismatch.markers, 0).code}.`,
      );
    case 'missing-marker':
      return msg(str`A marker is missing on the ${at(mismatch.markers, 0).face} of ${at(mismatch.markers, 0).code}.`);
    case 'dice-count':
      if (mismatch.seen === mismatch.expected) return msg('These dice are not in the game yet.');
      return msg(str`Dice seen: ${mismatch.seen}. This roll needs ${mismatch.expected}.`);
    case 'card-gone':
      return msg(str`Safe ${mismatch.code} is gone, but it was not cracked.`);
    case 'card-unseen':
      return mismatch.code
        ? msg(str`Where is safe ${mismatch.code}? Take the photo again.`)
        : msg('Where is the new safe? Show it, or type it.');
  }
}

export function revisionText(revision: Revision, players: readonly string[]): string {
  switch (revision.kind) {
    case 'faces':
      return msg(str`Corrected: the die shows ${facesName(revision.is)}, not ${facesName(revision.was)}.`);
    case 'score':
      return msg('Corrected: the score was not right.');
    case 'turn':
      return msg(str`Corrected: it is ${players[revision.player]}’s turn.`);
    case 'card':
      return msg(str`Corrected: the safe is ${revision.is}, not ${revision.was}.`);
    case 'missed-roll':
      return msg('I missed a roll, and go on from here.');
    case 'no-roll':
      return msg('Corrected: that wasn’t a roll.');
  }
}
