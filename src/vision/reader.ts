import { middleOf } from '../core/geometry.ts';
import type { Reading } from '../core/reading.ts';
import { assembleCards } from './cards.ts';
import { readDice, type SecondOpinion } from './dice.ts';
import { findPieces, overlap } from './finder.ts';
import { readMarks } from './marks.ts';
import type { Networks } from './networks.ts';
import type { Picture } from './picture.ts';

/** Finds the pieces in a small copy of the picture, then reads each from a crop of the full one. */
export function readPicture(networks: Networks, picture: Picture, taught?: SecondOpinion): Reading {
  const finds = findPieces(networks.finder, picture);
  const dice = readDice(
    networks.faces,
    picture,
    finds.filter((find) => find.kind === 'die'),
    taught,
  );
  const marks = readMarks(
    networks.marks,
    picture,
    finds.filter((find) => find.kind !== 'die'),
  );
  // A numeral on a die and one on a card look alike, so a spot goes to whichever the finder believes in more.
  const onCards = marks.filter((mark) => !dice.some((die) => die.score > mark.score && overlap(die.box, mark.box)));
  return {
    width: picture.width,
    height: picture.height,
    dice: dice
      .filter((die) => !onCards.some((mark) => overlap(die.box, mark.box)))
      .map(({ face, sure, box }) => ({ face, sure, box }))
      .sort((one, other) => middleOf(one.box)[0] - middleOf(other.box)[0]),
    cards: assembleCards(onCards, picture),
  };
}
