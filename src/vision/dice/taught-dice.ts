import { clamp, range, sum } from 'es-toolkit';
import { boxAt, middleOf, sideOf, type Box } from '#core/geometry.ts';
import { at } from '#core/lists.ts';
import { SEEN_FACES, type SeenFace } from '#core/reading/reading.ts';
import { EXAMPLE_CONTEXT, EXAMPLE_SIZE, type Example, type TeachingReport } from '#core/reading/teaching.ts';
import { likeliest, softmax } from '../classifier.ts';
import type { Find } from '../finder.ts';
import type { Network } from '../networks.ts';
import { correlation } from '../pixels/patch.ts';
import type { Picture } from '../pixels/picture.ts';
import { resample } from '../pixels/scaling.ts';
import { FACES } from '../specs.ts';
import { PrintIndex, printOf, type Print } from './likeness.ts';
import { lookAtDice, type Opinion } from './looks.ts';

const MOST_PER_FACE = 15;
/** From no trust to full trust that a die is one of the owner's, as shares of how alike the examples are. */
const OWN_DIE = { from: 0.5, to: 0.72 };
/** It takes more to overrule the network where it is sure. */
const OVERRULING = { from: 0.8, to: 0.95 };
const LEAST_TYPICAL = 0.8;
const PRINT_WEIGHT = 20;
const EMBEDDING_WEIGHT = 8;
const BUILT_IN_WEIGHT = 0.7;

const EXAMPLE_BOX = boxAt([EXAMPLE_SIZE / 2, EXAMPLE_SIZE / 2], EXAMPLE_SIZE / EXAMPLE_CONTEXT);

const surroundings = (picture: Picture, box: Box): Float32Array =>
  resample(picture, { box: boxAt(middleOf(box), sideOf(box) * EXAMPLE_CONTEXT) }, EXAMPLE_SIZE);

export function cutExample(picture: Picture, box: Box, face: SeenFace): Example {
  const rgb = surroundings(picture, box);
  const byte = (index: number): number => (index % 4 === 3 ? 255 : Math.round(at(rgb, index - (index >> 2))));
  return { face, pixels: Uint8Array.from(range(EXAMPLE_SIZE ** 2 * 4), byte) };
}

/** The latest few of each face: enough to learn from, and a bound on time and storage. */
export const trimExamples = (examples: readonly Example[]): Example[] =>
  SEEN_FACES.flatMap((face) => examples.filter((example) => example.face === face).slice(-MOST_PER_FACE));

interface Known {
  face: number;
  print: Print;
  opinion: Opinion;
}

const cosine = (one: Float32Array, other: Float32Array): number =>
  correlation(one, other) / Math.sqrt(correlation(one, one) * correlation(other, other) || 1);

export class TaughtDice {
  readonly #index: PrintIndex;
  /** For each example, its likeness to each of the others. */
  readonly #among: number[][];
  /** How alike two pictures of the same face are, for these dice and this camera. */
  readonly #typical: number;

  constructor(private readonly known: readonly Known[]) {
    this.#index = new PrintIndex(known.map(({ print }) => print));
    this.#among = known.map(({ print }, index) => this.#likeness(print, index));
    const nearest = this.#among.map((likeness) => Math.max(...likeness)).sort((one, other) => one - other);
    this.#typical = Math.max(LEAST_TYPICAL, nearest[nearest.length >> 1] ?? 0);
  }

  /** The network's opinion of a die, weighed against the examples as far as the die looks like one of them. */
  reconsider(picture: Picture, { box, pooledBox }: Find, opinion: Opinion): number[] {
    const first = this.#likeness(printOf(surroundings(picture, box)));
    const chances = this.#weigh(first, opinion);
    if (!pooledBox || sureFace(chances) !== undefined || at(chances, -1) > 0.5) return chances;
    const second = this.#likeness(printOf(surroundings(picture, pooledBox)));
    return Math.max(...second) > Math.max(...first) ? this.#weigh(second, opinion) : chances;
  }

  /** What would be made of an example if it were not among them. */
  crossCheck(index: number): number[] {
    return this.#weigh(at(this.#among, index), at(this.known, index).opinion, index);
  }

  /** Correlations, stretched so that the step from 0.95 to 0.99 counts for as much as it should. */
  #likeness(print: Print, except?: number): number[] {
    return this.#index.compare(print, except).map((alike) => Math.atanh(Math.min(alike, 0.97)));
  }

  #weigh(likeness: number[], { chances, embedding }: Opinion, except?: number): number[] {
    const evidence = SEEN_FACES.map((_, face) => {
      const own = range(this.known.length).filter((index) => index !== except && at(this.known, index).face === face);
      const nearest = (measure: (index: number) => number): number => Math.max(...own.map(measure));
      return (
        PRINT_WEIGHT * nearest((index) => at(likeness, index)) +
        EMBEDDING_WEIGHT * nearest((index) => cosine(embedding, at(this.known, index).opinion.embedding))
      );
    });
    const strongest = Math.max(...evidence);
    if (strongest === -Infinity) return chances;
    // A face with no example is not ruled out: the network may still speak for it.
    const untaught = strongest - (this.known.length > 20 ? 6 : 2);
    const taught = softmax(
      evidence.map(
        (score, face) =>
          (score === -Infinity ? untaught : score) + BUILT_IN_WEIGHT * Math.log(at(chances, face) + 0.003),
      ),
    );
    const { from, to } = sureFace(chances) === undefined ? OWN_DIE : OVERRULING;
    const trust = clamp((Math.max(...likeness) / this.#typical - from) / (to - from), 0, 1);
    return chances.map((chance, face) => chance * (1 - trust) + (taught[face] ?? 0) * trust);
  }
}

const sureFace = (chances: number[]): number | undefined =>
  Math.max(...chances.slice(0, -1)) >= FACES.thresholds.sure ? likeliest(chances) : undefined;

/** A face was shown under the wrong name if the network is sure that it is another, and sees that other nowhere else. */
function misnamed(known: readonly Known[]): boolean {
  const sixAsChip = (face: number | undefined): number | undefined => (face === 6 ? 5 : face);
  const readAs = (shown: number, read: number): number => {
    const own = known.filter(({ face }) => sixAsChip(face) === shown);
    return own.length < 3
      ? 0
      : own.filter(({ opinion }) => sixAsChip(sureFace(opinion.chances)) === read).length / own.length;
  };
  return range(6).some((shown) =>
    range(6).some((read) => read !== shown && readAs(shown, read) > 0.6 && readAs(read, read) < 0.3),
  );
}

function tally(
  known: readonly Known[],
  read: (example: Known, index: number) => number[],
): { right: number; wrong: number } {
  const sure = known.map((example, index) => sureFace(read(example, index)));
  const right = sum(sure.map((face, index) => Number(face === at(known, index).face)));
  return { right, wrong: sure.filter((face) => face !== undefined).length - right };
}

function wrongAmong(known: readonly Known[]): number {
  const taught = new TaughtDice(known);
  return tally(known, (_, index) => taught.crossCheck(index)).wrong;
}

/**
 * Learns from the examples and tests itself on them. Nothing comes back as `taught` unless it reads better, or if those
 * of them that are `corrections` bring in a mistake.
 */
export function learn(
  faces: Network,
  examples: readonly Example[],
  corrections: readonly Example[] = [],
): { report: TeachingReport; taught?: TaughtDice } {
  const known = examples.map(({ face, pixels }): Known => {
    const picture = { width: EXAMPLE_SIZE, height: EXAMPLE_SIZE, data: pixels };
    const opinion = at(lookAtDice(faces, picture, [EXAMPLE_BOX]), 0);
    return { face: SEEN_FACES.indexOf(face), print: printOf(surroundings(picture, EXAMPLE_BOX)), opinion };
  });
  const taught = new TaughtDice(known);
  const before = tally(known, ({ opinion }) => opinion.chances);
  const after = tally(known, (_, index) => taught.crossCheck(index));
  const earlier = known.filter((_, index) => !corrections.includes(at(examples, index)));
  const spoiled = corrections.length > 0 && earlier.length > 0 && after.wrong > wrongAmong(earlier);
  const muddled = spoiled || misnamed(known) || after.wrong > before.wrong + 0.1 * known.length;
  const better = after.right > before.right && after.wrong <= before.wrong + 0.04 * known.length;
  const verdict = muddled ? 'muddled' : better ? 'adopted' : 'no-better';
  const report: TeachingReport = { verdict, dice: known.length, before: before.right, after: after.right };
  return verdict === 'adopted' ? { report, taught } : { report };
}
