import type { SteadyTable } from '../../../core/reading.ts';
import { faceOf } from '../seen.ts';
import { missingFaces } from './dice.ts';
import { retold, type Story } from './story.ts';
import { SURPRISE } from './surprise.ts';

/** A die that is put aside is read afresh. If it shows a face that was not rolled, the roll may have been misread. */
export function rereads(story: Story, table: SteadyTable): Story[] {
  const { last, loose, faces } = story;
  const turned = loose.find(({ die, moved, found }) => !moved && !found && die.sure && die.thrown === false);
  if (!turned || last?.event.type !== 'roll' || !last.dice || last.reread) return [];
  const [rolled, dice, is] = [last.event.faces, last.dice, faceOf(turned.die)];
  const missing = missingFaces(story, table);
  return rolled.flatMap((was, index) => {
    const lies = table.dice.some(({ id }) => id === dice[index]?.id);
    if (lies || was === is || !missing.includes(was)) return [];
    const event = { type: 'roll' as const, faces: rolled.with(index, is) };
    const again = retold(story, last, [{ ...last, event, reread: { was, is } }]);
    if (!again) return [];
    return {
      ...again,
      surprise: story.surprise - turned.surprise + SURPRISE.pushed + SURPRISE.misread,
      faces: faces.with(faces.lastIndexOf(was), is),
      loose: loose.map((one) => (one === turned ? { ...one, moved: true, surprise: SURPRISE.pushed } : one)),
    };
  });
}
