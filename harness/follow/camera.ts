import { Chance } from '../../src/core/chance.ts';
import {
  boxOf,
  coveredBy,
  FRAME,
  type Limb,
  type Scene,
  type SceneCard,
  type SceneDie,
  type SceneHand,
} from '../../src/app/demo/scene.ts';
import { along } from '../../src/app/demo/timeline.ts';
import {
  around,
  boxAt,
  contains,
  distance,
  encloses,
  frameOf,
  grow,
  touches,
  type Box,
} from '../../src/core/geometry.ts';
import { range } from '../../src/core/lists.ts';
import { COVERED, type Glimpse, type Reading, type SeenCard, type SeenDie, type Stir } from '../../src/core/reading.ts';
import { FACES, type Face } from '../../src/games/code-knacker/events.ts';
import { FRAME_MS, Pace } from '../../src/tracking/pace.ts';

/** A moving thing also changes the picture around it: by its shadow, and because changes are found on a coarse grid. */
const HALO = 16;
const WHOLE = frameOf(FRAME);
const DROPPED = { frame: 0.05, burst: 0.002 };
const MISSED_PIECE = 0.005;
const MISREAD = { unsure: 0.02, sureButWrong: 0.005 };

export type Misread = Pick<SeenDie, 'sure'> & { face: Face };

function boxesOf({ from, to, radius }: Limb): Box[] {
  const count = Math.ceil(distance(from, to) / (2 * radius + HALO)) + 1;
  const boxes: Box[] = [];
  for (let index = 0; index < count; index++) {
    const box = boxAt(along(from, to, index / Math.max(1, count - 1)), 2 * radius + HALO);
    if (touches(box, WHOLE)) boxes.push(box);
  }
  return boxes;
}

const hasMoved = (limb: Limb, old: Limb | undefined): boolean =>
  !old || distance(limb.from, old.from) > 2 || distance(limb.to, old.to) > 2;

/** Fingers that move on a still arm make a small stir, as they would in a picture. */
function handStir(hand: SceneHand, was: SceneHand | undefined): Stir {
  const limbs = [hand.palm, ...hand.fingers];
  const before = was ? [was.palm, ...was.fingers] : [];
  const moved = limbs.flatMap((limb, index) => (hasMoved(limb, before[index]) ? [limb, before[index] ?? limb] : []));
  const ends = moved.map(({ to, radius }) => boxAt(to, 2 * radius + HALO));
  return [...(hasMoved(hand.arm, was?.arm) ? boxesOf(hand.arm) : []), ...(ends.length > 0 ? [around(ends)] : [])];
}

function handStirs(before: Scene, now: Scene): Stir[] {
  const was = (hand: SceneHand, scene: Scene): SceneHand | undefined =>
    scene.hands.find(({ seat }) => seat === hand.seat);
  const left = before.hands.filter((hand) => !was(hand, now));
  return [
    ...now.hands.map((hand) => handStir(hand, was(hand, before))),
    ...left.map((hand) => handStir(hand, undefined)),
  ];
}

function pieceStirs(one: Scene, other: Scene): Stir[] {
  const dice = one.dice.filter((die) => die.moving || !other.dice.some(({ id }) => id === die.id)).map(boxOf);
  const cards = one.cards.filter((card) => card.moving).map((card) => grow(around(card.places), 60));
  return [...dice, ...cards].map((box) => [grow(box, HALO / 2)]);
}

/** As in a real picture, things that touch cannot be told apart. */
function joined(stirs: readonly Stir[]): Stir[] {
  return stirs.reduce<Stir[]>((groups, stir) => {
    const near = groups.filter((group) => group.some((one) => stir.some((other) => touches(grow(one, HALO), other))));
    return stir.length === 0 ? groups : [...groups.filter((group) => !near.includes(group)), [...near.flat(), ...stir]];
  }, []);
}

function stirsBetween(before: Scene, now: Scene): Stir[] {
  if (distance(before.offset, now.offset) > 1 || Math.abs(before.light - now.light) > 0.05) return [[frameOf(FRAME)]];
  return joined([...handStirs(before, now), ...pieceStirs(now, before), ...pieceStirs(before, now)]);
}

/** Makes of scenes what the reader would make of their pictures, at the pace at which the app reads. */
export class SimulatedCamera {
  frames = 0;
  reads = 0;
  /** For each die, for as long as it lies where it is. */
  readonly misreads = new Map<number, Misread | undefined>();
  readonly #chance: Chance;
  readonly #pace = new Pace();
  #before: Scene | undefined;
  #changed = true;

  constructor(
    seed: number,
    private readonly misreading: boolean,
  ) {
    this.#chance = new Chance(seed);
  }

  /** How long it is until the next frame. A read takes one frame's time. */
  gapAfter({ reading }: Glimpse): number {
    const lost = this.#chance.happens(DROPPED.burst)
      ? this.#chance.between(2, 6)
      : Number(this.#chance.happens(DROPPED.frame));
    return FRAME_MS * (1 + Number(!!reading) + Math.round(lost));
  }

  glimpse(scene: Scene, now: number): Glimpse {
    const glimpse = { ...FRAME, stirs: stirsBetween(this.#before ?? scene, scene) };
    for (const { id, moving } of scene.dice) if (moving) this.misreads.delete(id);
    this.#before = scene;
    this.#changed ||= glimpse.stirs.length > 0;
    this.frames++;
    if (!this.#pace.due(glimpse, this.#changed, now)) return glimpse;
    const reading: Reading = {
      ...FRAME,
      dice: scene.dice.flatMap((die) => this.#die(die, scene) ?? []),
      cards: scene.cards
        .toSorted((one, other) => one.at[0] - other.at[0])
        .flatMap((card) => this.#card(card, scene) ?? []),
    };
    this.#pace.note(reading, now);
    this.#changed = false;
    this.reads++;
    return { ...glimpse, reading };
  }

  #jittered([x, y, width, height]: Box): Box {
    return [x + this.#chance.within(2), y + this.#chance.within(2), width, height];
  }

  #die(die: SceneDie, { hands }: Scene): SeenDie | undefined {
    const chance = this.#chance;
    const box = this.#jittered(boxOf(die));
    const covered = Math.max(0, ...hands.map((hand) => coveredBy(hand, box)));
    if (covered > 0.5 || !contains(frameOf(FRAME), die.at) || chance.happens(die.tumble ? 0.5 : MISSED_PIECE))
      return undefined;
    if (die.tumble) return { box, face: chance.pick(FACES), sure: chance.happens(0.4) };
    if (covered > 0.2) return { box, face: chance.happens(0.7) ? die.face : chance.pick(FACES), sure: false };
    if (this.misreading && !die.moving && !this.misreads.has(die.id))
      this.misreads.set(die.id, this.#misread(die.face));
    return { box, face: die.face, sure: encloses(frameOf(FRAME), grow(box, -8)), ...this.misreads.get(die.id) };
  }

  /** Half of the unsure dice are also wrong. */
  #misread(face: Face): Misread | undefined {
    const chance = this.#chance;
    const wrong = chance.pick(FACES.filter((other) => other !== face));
    if (chance.happens(MISREAD.sureButWrong)) return { face: wrong, sure: true };
    return chance.happens(MISREAD.unsure) ? { face: chance.happens(0.5) ? wrong : face, sure: false } : undefined;
  }

  #card({ code, value, covered, places }: SceneCard, { hands, dice, markers }: Scene): SeenCard | undefined {
    const shown = range(code.length).filter((place) => {
      const box = places[place] as Box;
      const hidden = hands.some((hand) => coveredBy(hand, box) > 0.3) || dice.some((die) => contains(box, die.at));
      return !hidden && encloses(frameOf(FRAME), box);
    });
    if (shown.length < 3 || this.#chance.happens(MISSED_PIECE)) return undefined;
    const sure = shown.length === code.length;
    const marked = (place: number): boolean =>
      !!covered[place] || markers.some((marker) => contains(places[place] as Box, marker));
    return {
      code: shown.map((place) => (marked(place) ? COVERED : code.charAt(place))).join(''),
      value,
      sure,
      codeSure: sure,
      digits: shown.map((place) => this.#jittered(places[place] as Box)),
    };
  }
}
