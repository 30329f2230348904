import { without } from '../../../core/lists.ts';
import type { SteadyTable } from '../../../core/reading.ts';
import { unpicked } from '../draft.ts';
import { missingFaces } from './dice.ts';
import { seenDraft } from './markers.ts';
import type { Story } from './story.ts';

/** Time enough to roll dice outside the picture. */
const UNSEEN_THROW_MS = 2000;

/** The dice that could be rolled on were picked up, and may have been rolled where the camera does not see them. */
export const mayHaveThrown = ({ unseenThrow, outOfSightAt = Infinity }: Story, { now }: SteadyTable): boolean =>
  !!unseenThrow || now - outOfSightAt >= UNSEEN_THROW_MS;

/** Takes note of whether the dice that could be rolled on are in sight. */
export function noteAbsence(story: Story, table: SteadyTable): Story {
  const rolled = story.last?.dice;
  const left = rolled ? unpicked(story.state, seenDraft(story)) : [];
  if (!rolled || left.length === 0) return { ...story, outOfSightAt: undefined, unseenThrow: false };
  const inSight = without(left, missingFaces(story, table)).length;
  const lying = rolled.some(({ id }) => table.dice.some((die) => die.id === id));
  const cameBackAlone = inSight === 1 && !lying && story.outOfSightAt !== undefined;
  return {
    ...story,
    outOfSightAt: inSight === 0 && !lying ? (story.outOfSightAt ?? table.now) : undefined,
    // One die may well come back from a roll with its old face.
    unseenThrow: cameBackAlone || (inSight <= 1 && mayHaveThrown(story, table)),
  };
}
