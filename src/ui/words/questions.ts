import { msg, str } from '@lit/localize';
import { at } from '../../core/lists.ts';
import type { Question } from '../../games/code-knacker/follow/questions.ts';
import type { Mismatch } from '../../games/code-knacker/follow/mismatch.ts';
import type { Reread } from '../../games/code-knacker/follow/rereads.ts';
import { codesOf, facesName } from './pieces.ts';

export function questionText(question: Question): string {
  switch (question.kind) {
    case 'roll':
      return msg('Is this the roll?');
    case 'set-aside':
      return msg('Which dice are aside?');
    case 'won-or-lost':
      return msg(str`${codesOf(question.turn.cracked)}: won or lost?`);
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
      return msg(str`Dice seen: ${mismatch.seen}. This roll needs ${mismatch.expected}.`);
    case 'card-gone':
      return msg(str`Safe ${mismatch.code} is gone, but it was not cracked.`);
  }
}

export const rereadText = ({ was, is }: Reread): string =>
  msg(str`The roll was misread, and is corrected: ${facesName(is)} in place of ${facesName(was)}.`);
