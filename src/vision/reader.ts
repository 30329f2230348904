import { middleOf } from '#core/geometry.ts';
import { CODE_LENGTH } from '#core/reading/card-code.ts';
import type { Reading } from '#core/reading/reading.ts';
import { assembleCards, type FoundCard } from './cards/cards.ts';
import { lookCloser } from './cards/closer-look.ts';
import { findLarge, findTiny, findUsual, isSpeck } from './dice/any-size.ts';
import { readDice, unreadAmong, type SecondOpinion } from './dice/dice.ts';
import { overlap, type Find } from './finder.ts';
import { presence, readMarks, showMarks, type Mark } from './marks.ts';
import type { Networks } from './networks.ts';
import type { Picture } from './pixels/picture.ts';
import { FINDER, MARKS } from './specs.ts';

/** Enough for a display and a stray, and a bound on the time that a cluttered picture takes. */
const MOST_CLOSER_LOOKS = 4;
/** In the picture's long side: the finder may run lower places together. */
const SMALL_PLACE = 0.02;
const { sure: SURE_FIND, clear: CLEAR_FIND } = FINDER.thresholds;

/** A code that seems to go on where the finder saw nothing is not sure. */
function probed(networks: Networks, picture: Picture, cards: readonly FoundCard[]): FoundCard[] {
  const spots = cards.flatMap(({ card, beyond }) => (card.codeSure ? beyond : []));
  const marked = showMarks(networks.marks, picture, spots);
  return cards.map((found) => {
    const goesOn = found.beyond.some((spot) => marked[spots.indexOf(spot)]);
    return goesOn ? { ...found, card: { ...found.card, sure: false, codeSure: false } } : found;
  });
}

function isDoubtful({ card, group }: FoundCard, { width, height }: Picture): boolean {
  const small = card.digits.some((box) => Math.min(box[2], box[3]) < SMALL_PLACE * Math.max(width, height));
  const faint = group.places.some(({ box, score }) => score < CLEAR_FIND.place && card.digits.includes(box));
  return !card.sure || small || faint;
}

function readCards(networks: Networks, picture: Picture, marks: Mark[], dice: readonly Find[]): FoundCard[] {
  const boxes = dice.map(({ box }) => box);
  const assemble = (all: Mark[]): FoundCard[] => {
    const bare = all.filter((mark) => !boxes.some((box) => overlap(box, mark.box)));
    return probed(networks, picture, assembleCards(bare, boxes, picture));
  };
  const cards = assemble(marks);
  const doubtful = cards
    .filter((found) => isDoubtful(found, picture))
    .sort((one, other) => other.card.digits.length - one.card.digits.length)
    .slice(0, MOST_CLOSER_LOOKS);
  if (doubtful.length === 0) return cards;
  return assemble(doubtful.reduce((all, { group }) => lookCloser(networks, picture, all, group), marks));
}

/** The pips of a large die pass for markers, so there must be a digit too. */
function showsCards(finds: readonly Find[], marks: readonly Mark[]): boolean {
  const places = finds.filter(({ kind, score }) => kind === 'place' && score >= CLEAR_FIND.place);
  const isDigit = ({ real, chances }: Mark): boolean =>
    real * Math.max(...chances.slice(0, -1)) >= MARKS.thresholds.sure;
  return places.length >= 2 * CODE_LENGTH.min && marks.some(isDigit);
}

function readFinds(networks: Networks, picture: Picture, finds: readonly Find[], taught?: SecondOpinion): Reading {
  const marks = readMarks(
    networks.marks,
    picture,
    finds.filter((find) => find.kind !== 'die'),
  );
  // Beside cards that can be read, dice have the usual size.
  const besideCards = showsCards(finds, marks);
  const all = besideCards ? finds : [...finds, ...findLarge(networks.finder, picture)];
  // A numeral on a die and one on a card look alike. The spot goes to the finder's favourite, unless a die is plain.
  const isMark = (die: Find): boolean =>
    marks.some((mark) => mark.score >= die.score && presence(mark) > 0 && overlap(die.box, mark.box));
  const mayBeDice = all.filter((find) => find.kind === 'die' && (find.score >= SURE_FIND.die || !isMark(find)));
  const read = readDice(networks.faces, picture, mayBeDice, { besideCards, taught });
  const dice = read.dice.filter((die) => die.plain || !isMark(die));
  const cards = readCards(networks, picture, marks, dice).map(({ card }) => card);
  return {
    width: picture.width,
    height: picture.height,
    dice: dice
      .map(({ face, sure, chances, box }) => ({ face, sure, chances, box }))
      .sort((one, other) => middleOf(one.box)[0] - middleOf(other.box)[0]),
    cards: cards.filter(({ code }) => code.length >= CODE_LENGTH.min),
    parts: cards.filter(({ code }) => code.length < CODE_LENGTH.min),
    unread: unreadAmong(
      mayBeDice.filter((find) => !isMark(find) && !read.foreign.includes(find)),
      dice,
    ),
  };
}

/** Finds the pieces in a small copy of the picture, then reads each from a crop of the full one. */
export const readFrame = (networks: Networks, picture: Picture, taught?: SecondOpinion): Reading =>
  readFinds(networks, picture, findUsual(networks.finder, picture), taught);

const sureDice = ({ dice }: Reading): number => dice.filter(({ sure }) => sure).length;

/** No next frame makes up for a photo, so one that shows next to nothing is searched for tiny dice. */
export function readPicture(networks: Networks, picture: Picture, taught?: SecondOpinion): Reading {
  const usual = readFrame(networks, picture, taught);
  if (usual.cards.length > 0 || usual.dice.some(({ sure, box }) => sure && !isSpeck(box, picture))) return usual;
  const closer = readFinds(networks, picture, findTiny(networks.finder, picture), taught);
  const gain = sureDice(closer) - sureDice(usual) || closer.dice.length - usual.dice.length;
  return gain > 0 ? closer : usual;
}
