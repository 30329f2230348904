import { around, boxesAway, distance, middleOf, moveBox, sideOf, type Box, type Shift } from '../core/geometry.ts';
import { at } from '../core/lists.ts';
import type { SeenCard, SeenDie } from '../core/reading.ts';
import { liesStill, REST_MS, shakenSince, stirredSince, type Motion } from './motion.ts';
import { latest, withSighting, type Kind } from './tracks.ts';

const isAt = (box: Box, place: Box): boolean => boxesAway(place, middleOf(box)) < 0.5;
const liesOn = (box: Box, place: Box): boolean => boxesAway(place, middleOf(box)) < 0.8;

/** Places that dice lie on are missing from a sighting, and are taken over from the one before. */
function mended(old: SeenCard, seen: SeenCard, dice: readonly SeenDie[]): SeenCard {
  const shown = old.digits.map((place) => seen.digits.findIndex((box) => isAt(box, place)));
  const hidden = old.digits.filter((_, place) => at(shown, place) < 0);
  if (hidden.length === 0 || !hidden.every((place) => dice.some((die) => liesOn(die.box, place)))) return seen;
  return { ...old, code: shown.map((index, place) => seen.code[index] ?? old.code[place]).join('') };
}

export function cardKind(motion: Motion, shift: Shift, dice: readonly SeenDie[]): Kind<SeenCard> {
  const { now } = motion;
  return {
    carry: (card) => ({ ...card, digits: card.digits.map((box) => moveBox(box, shift)) }),

    apart(track, card) {
      const { digits } = latest(track);
      const away = distance(middleOf(around(digits)), middleOf(around(card.digits))) / (2 * sideOf(at(card.digits, 0)));
      const partOfIt = card.digits.every((box) => digits.some((place) => isAt(box, place)));
      return partOfIt ? Math.min(away, 0.9) : away;
    },

    seen(track, seen) {
      const card = track.sightings.length > 0 ? mended(latest(track), seen, dice) : seen;
      const still = card.digits.every((place) => liesStill(motion, place));
      if (shakenSince(motion, track.lastSeen) && !still)
        return { ...withSighting(track, card), rested: track.rested || now - track.shownSince >= REST_MS };
      // A card that is partly under a hand, moving or not, is as it was.
      const partly = track.sightings.length > 0 && !card.codeSure && card.digits.length < latest(track).digits.length;
      if ((!still && track.rested) || (partly && latest(track).codeSure)) return { ...track, rested: true };
      // Where a hand has been, earlier sightings no longer count.
      const touched =
        !track.rested || card.digits.some((place) => stirredSince(motion, place, track.lastSeen - REST_MS));
      return { ...withSighting(touched ? { ...track, sightings: [] } : track, card), rested: still };
    },

    missed(track) {
      const { digits } = latest(track);
      if (digits.some((place) => dice.some((die) => liesOn(die.box, place))))
        return { ...track, missed: 0, lastSeen: now };
      const taken =
        !shakenSince(motion, track.lastSeen) && digits.some((place) => stirredSince(motion, place, track.lastSeen));
      return { ...track, missed: track.missed + (taken ? 2 : 1) };
    },
  };
}
