import { mean } from 'es-toolkit';
import { boxAt, boxesAway, middleOf, sideOf, type Box } from '#core/geometry.ts';
import { at } from '#core/lists.ts';
import { SEEN_FACES } from '#core/reading/reading.ts';
import { agreed, centred, classify, softmax, type Classified } from '../classifier.ts';
import type { Network } from '../networks.ts';
import type { Picture } from '../pixels/picture.ts';
import type { View } from '../pixels/scaling.ts';
import { FACES } from '../specs.ts';

const CLEAR = FACES.thresholds.clear;
const CLEAR_ODDS = Math.log(CLEAR.face / (1 - CLEAR.face));
/** The network's outputs are its classes, then where the die lies in its crop. */
const CLASSES = Object.keys(FACES.classes).length;
/** A box that is off by more, in its own size, may show a side or a neighbour for the top. */
const SLIP = { aside: 0.08, inSize: 0.16 };
/**
 * Small turns only: from a low angle, "up" is what tells a die's top from its front. In the wider views the dots of a
 * dot-matrix numeral run together.
 */
const SECOND_LOOKS = [
  { zoom: 0.92, turn: 0.2 },
  { zoom: 1.15, turn: -0.25 },
  { zoom: 1.3, turn: 0.1 },
];

interface Look {
  /** Of each of `SEEN_FACES`, and last that it has no face at all. */
  chances: number[];
  /** The log odds that it is of another game, whatever its face. */
  foreign: number;
}

export interface Opinion extends Look {
  embedding: Float32Array;
  /** The one that was read, so that two finds of one die come to lie on one spot. */
  box: Box;
  /** The finder's box had slipped off the die. */
  moved: boolean;
}

function lookOf(scores: number[]): Look {
  const all = softmax(scores.slice(0, CLASSES));
  const chanceOf = (name: keyof typeof FACES.classes): number => at(all, FACES.classes[name]);
  // An unknown emblem is most likely a chip that we never drew, but never surely so.
  const emblem = chanceOf('emblem');
  const faces = SEEN_FACES.map((face) =>
    face === 'chip' ? chanceOf(face) + emblem / 2 : chanceOf(`pips${face}`) + chanceOf(`numeral${face}`) + emblem / 12,
  );
  const [foreign, none] = [chanceOf('foreign'), chanceOf('none')];
  const die = 1 - none - foreign + 1e-6;
  return { chances: [...faces.map((chance) => (chance * (1 - none)) / die), none], foreign: Math.log(foreign / die) };
}

const isNothing = ({ chances }: Look): boolean => at(chances, -1) >= CLEAR.none;

const isClear = (look: Look): boolean =>
  isNothing(look) ||
  look.foreign > CLEAR_ODDS ||
  (Math.max(...look.chances) >= CLEAR.face && look.foreign < -CLEAR_ODDS);

const viewOf = (box: Box, zoom = 1, turn = 0): View => ({
  box: boxAt(middleOf(box), sideOf(box) * FACES.input.margin * zoom),
  turn,
});

/** Where the network sees the die, if the finder's box has slipped off it. */
function slippedTo(found: Box, scores: readonly number[]): Box | undefined {
  const square = centred(boxAt(middleOf(found), sideOf(found)), scores.slice(CLASSES), FACES.boxGain);
  const zoom = sideOf(square) / sideOf(found);
  const slipped = boxesAway(square, middleOf(found)) > SLIP.aside || Math.abs(Math.log(zoom)) > SLIP.inSize;
  return slipped ? boxAt(middleOf(square), found[2] * zoom, found[3] * zoom) : undefined;
}

/** What each box shows. One that has slipped is moved, but only once: with more tries, clutter finds a face too. */
export function lookAtDice(faces: Network, picture: Picture, boxes: readonly Box[]): Opinion[] {
  const look = (views: View[]): Classified[] => classify(faces, FACES.input, picture, views);
  const lookAgain = (box: Box): Look[] =>
    look(SECOND_LOOKS.map(({ zoom, turn }) => viewOf(box, zoom, turn))).map(({ scores }) => lookOf(scores));
  return look(boxes.map((box) => viewOf(box))).map(({ scores, embedding }, index) => {
    const [first, found] = [lookOf(scores), at(boxes, index)];
    const better = isNothing(first) ? undefined : slippedTo(found, scores);
    const looks = better ? lookAgain(better) : [first, ...(isClear(first) ? [] : lookAgain(found))];
    const foreign = mean(looks.map((one) => one.foreign));
    const chances = agreed(looks.map((one) => one.chances));
    return { chances, foreign, embedding, box: better ?? found, moved: !!better };
  });
}
