import { boxesAway, contains, middleOf, type Box } from '../../../core/geometry.ts';
import { holds, sum, without } from '../../../core/lists.ts';
import type { RestingDie, SteadyTable } from '../../../core/reading.ts';
import type { Face } from '../events.ts';
import { faceOf } from '../seen.ts';
import { DICE } from '../state.ts';
import type { LooseDie, Story } from './story.ts';
import { SURPRISE } from './surprise.ts';

/** Dice of one roll come to rest within this time of each other, even if they trickle in. */
export const ROLL_MS = 3000;
/** Dice that show up within this time of each other came together. */
const TOGETHER_MS = 1000;
/** A quick player taps a roll in before the camera has it. */
const TYPED_MS = 2000;
/** In die sizes. Thrown dice scatter, and dice that are shoved along stay together. */
const HUDDLE = 1.6;

export const isInside = (die: RestingDie, area?: Box): boolean => !area || contains(area, middleOf(die.box));

const isHuddled = (die: RestingDie, { dice }: SteadyTable): boolean =>
  dice.some((other) => other !== die && boxesAway(die.box, middleOf(other.box)) < HUDDLE);

function asNoRoll(die: RestingDie, moved: boolean, table: SteadyTable): number {
  const { area } = table;
  if (moved && isInside(die, area) && die.thrown) return isHuddled(die, table) ? SURPRISE.slid : SURPRISE.tumbled;
  if (moved) return SURPRISE.pushed + (area && isInside(die, area) ? 1 : 0);
  if (!die.sure) return die.thrown ? SURPRISE.turned : SURPRISE.doubtful;
  return die.thrown === false || !isInside(die, area) ? SURPRISE.turned : SURPRISE.unexplained;
}

/** The faces of those of the five dice that are nowhere to be seen. */
export function missingFaces({ faces, accounted, loose }: Story, { dice }: SteadyTable): Face[] {
  const placed = dice.filter(
    ({ id, sure }) => sure && (accounted.includes(id) || loose.some(({ die, moved }) => moved && die.id === id)),
  );
  return without(faces, placed.map(faceOf));
}

/** Takes note of the dice that are new in the picture, as dice of no roll. */
export function noteDice(story: Story, table: SteadyTable): Story {
  const inView = (id: number): RestingDie | undefined => table.dice.find((die) => die.id === id);
  const loose = story.loose.map((old) => ({ ...old, die: inView(old.die.id) ?? old.die }));
  const fresh = table.dice.filter(({ id }) => !story.accounted.includes(id) && !loose.some(({ die }) => die.id === id));
  if (story.typed && table.now - story.rolledAt < TYPED_MS && holds(story.faces, fresh.map(faceOf)))
    return { ...story, accounted: [...story.accounted, ...fresh.map(({ id }) => id)] };
  // One die may just have fallen on an old one's spot.
  const besideOld = story.accounted.filter(inView).length > 1;
  const all: LooseDie[] = [...loose, ...fresh.map((die) => ({ die, moved: false, surprise: 0, besideOld }))];
  let missing = missingFaces(story, table);
  const noted = all.map((one) => {
    const { die } = one;
    // A die may show in its new place a moment before it is missed in its old one.
    if (one.moved || one.found || !inView(die.id) || (!fresh.includes(die) && table.now - die.since > ROLL_MS))
      return one;
    const moved = missing.includes(faceOf(die));
    missing = without(missing, [faceOf(die)]);
    return moved || fresh.includes(die) ? { ...one, moved, surprise: asNoRoll(die, moved, table) } : one;
  });
  const total = (dice: LooseDie[]): number => sum(dice.map(({ surprise }) => surprise));
  return { ...story, loose: noted, surprise: story.surprise + total(noted) - total(loose) };
}

export const looseInView = ({ loose }: Story, { dice }: SteadyTable): LooseDie[] =>
  loose.filter(({ die }) => dice.some(({ id }) => id === die.id));

/** How much less surprising these dice would be as part of a roll than as none. */
export const reliefOf = (dice: readonly LooseDie[]): number =>
  sum(dice.map(({ surprise }) => Math.max(0, surprise - SURPRISE.face)));

/** Dice that were thrown and make no roll may be the first of one, as long as there are more to come. */
export function tricklingRelief(story: Story, table: SteadyTable): number {
  const thrown = looseInView(story, table).filter(({ die, moved }) => die.thrown ?? !moved);
  const latest = Math.max(...thrown.map(({ die }) => die.since));
  const playedOn = story.loose.some(({ die }) => die.thrown === false && die.since > latest);
  const allCame = story.loose.filter(({ die }) => Math.abs(latest - die.since) < TOGETHER_MS).length >= DICE;
  return table.dice.length < DICE && !playedOn && !allCame ? Math.max(0, reliefOf(thrown) - SURPRISE.incomplete) : 0;
}
