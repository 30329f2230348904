import { at, without } from '../../../core/lists.ts';
import type { RestingDie, SteadyTable } from '../../../core/reading.ts';
import type { Face, GameEvent } from '../events.ts';
import { rollsIn } from '../moves.ts';
import { faceOf } from '../seen.ts';
import { missingFaces } from './dice.ts';
import { faceAt, mismatchOf } from './markers.ts';
import { lyingCards, retold, type Story, type StoryStep } from './story.ts';
import { SURPRISE } from './surprise.ts';

export interface Reread {
  /** The faces that were entered wrongly, and those that take their place. */
  was: Face[];
  is: Face[];
  /** Which roll of the game it is in, from 0. */
  roll: number;
}

/** A roll that is entered, and that these rolls have with other faces. A die more or fewer is no misread. */
export function rereadIn(rolls: readonly StoryStep[], entered: readonly GameEvent[]): Reread | undefined {
  for (const [roll, { faces }] of rollsIn(entered).entries()) {
    const step = rolls[roll];
    if (step?.event.type !== 'roll') return undefined;
    const [was, is] = [without(faces, step.event.faces), without(step.event.faces, faces)];
    if (was.length + is.length > 0) return was.length > 0 && is.length > 0 ? { was, is, roll } : undefined;
  }
  return undefined;
}

/** The story with another face for one die of its last roll. */
function withFace(story: Story, index: number, is: Face, surprise: number): Story[] {
  const { last, faces } = story;
  if (last?.event.type !== 'roll' || last.event.faces[index] === is) return [];
  const event = { type: 'roll' as const, faces: last.event.faces.with(index, is) };
  const again = retold(story, last, [{ ...last, event, reread: true }]);
  const was = faces.lastIndexOf(at(last.event.faces, index));
  return again ? [{ ...again, surprise: story.surprise + surprise, faces: faces.with(was, is) }] : [];
}

/** A die that is put aside is read afresh. If it shows a face that was not rolled, the roll may have been misread. */
function byDiceAside(story: Story, dice: readonly RestingDie[], table: SteadyTable): Story[] {
  const { loose } = story;
  const turned = loose.filter(({ die, moved, found }) => !moved && !found && die.sure && die.thrown === false);
  return turned.flatMap((one) => {
    const missing = missingFaces(story, table);
    const moved = {
      ...story,
      loose: loose.with(loose.indexOf(one), { ...one, moved: true, surprise: SURPRISE.pushed }),
    };
    return dice.flatMap((die, index) => {
      if (table.dice.some(({ id }) => id === die.id) || !missing.includes(faceOf(die))) return [];
      const misread = die.sure ? SURPRISE.misread : SURPRISE.misreadUnsure;
      return withFace(moved, index, faceOf(one.die), SURPRISE.pushed + misread - one.surprise);
    });
  });
}

/** A marker with no die for it may say what an unsure die showed. */
function byMarkers(story: Story, dice: readonly RestingDie[]): Story[] {
  return dice.flatMap(({ sure }, index) =>
    sure
      ? []
      : mismatchOf(story).stray.flatMap((place) =>
          withFace(story, index, faceAt(lyingCards(story), place), SURPRISE.misreadUnsure),
        ),
  );
}

/** Each way in which one die of the story's last roll may have been misread. */
export function rereads(story: Story, table: SteadyTable): Story[] {
  const { dice, reread } = story.last ?? {};
  return dice && !reread ? [...byDiceAside(story, dice, table), ...byMarkers(story, dice)] : [];
}
