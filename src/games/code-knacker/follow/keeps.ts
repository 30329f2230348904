import { best, countOf, without } from '../../../core/lists.ts';
import { cover, freePlaces, openDigits } from '../card.ts';
import { facesOf, isPicked, type Draft } from '../draft.ts';
import type { Face } from '../events.ts';
import { isMarked } from './markers.ts';
import { told, type Story } from './story.ts';
import { SURPRISE } from './surprise.ts';

/** Where there is a marker. Else on the card furthest from being cracked, so that a guess never takes a card. */
function withDie(story: Story, draft: Draft, face: Face): Draft | undefined {
  if (face === 'chip') return [...draft, { face }];
  const display = cover(story.state.display, draft);
  const place = best(freePlaces(display, face), (free) =>
    isMarked(story, free) ? Infinity : openDigits(display[free.card]),
  );
  return place && [...draft, { face, ...place }];
}

/** A marker that lay there before the roll was not laid for one of its dice. */
export function withKeep(story: Story, dice: Draft, surprise = 0): Story | undefined {
  const claimed = story.paid.stray.filter((place) => isPicked(dice, place));
  return told(story, { type: 'keep', dice }, surprise + SURPRISE.strayMarker * claimed.length);
}

/** Each set of faces that the player may have set aside from the present roll, with what they tapped among them. */
export function possibleKeeps(story: Story, picked: Draft): Story[] {
  if (story.state.phase !== 'keep') return [story];
  const open = without(story.state.rolled, facesOf(picked));
  let drafts = [picked];
  for (const face of new Set(open)) {
    let latest = drafts;
    for (let count = countOf(open, face); count > 0; count--) {
      latest = latest.flatMap((draft) => {
        const longer = withDie(story, draft, face);
        return longer ? [longer] : [];
      });
      drafts = [...drafts, ...latest];
    }
  }
  return drafts.flatMap((dice) => withKeep(story, dice) ?? []);
}
