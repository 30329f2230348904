import { boxesAway, middleOf, moveBox, type Shift } from '../core/geometry.ts';
import type { SeenDie } from '../core/reading.ts';
import {
  LANDED_MS,
  liesStill,
  REST_MS,
  rethrownSince,
  shakenSince,
  stirredSince,
  tumbledSince,
  type Motion,
} from './motion.ts';
import { latest, withSighting, type Kind } from './tracks.ts';

/** In die sizes: how far a die may seem to move, and how far a nudge may take it. */
const JITTER = 0.5;
const NUDGE = 1.1;
/** A throw is looked for this far back from when its die is first seen. */
const THROW_MS = 1500;

export function diceKind(motion: Motion, shift: Shift): Kind<SeenDie> {
  const { now } = motion;
  return {
    carry: (die) => ({ ...die, box: moveBox(die.box, shift) }),

    apart(track, die) {
      const old = latest(track);
      const away = boxesAway(die.box, middleOf(old.box));
      if (away > NUDGE || (old.sure && die.sure && old.face !== die.face)) return Infinity;
      if (!track.rested) return (2 * away) / JITTER;
      if (rethrownSince(motion, die.box, track.lastSeen)) return Infinity;
      const nudged = track.missed === 0 && old.face === die.face && !tumbledSince(motion, die.box, track.lastSeen);
      return away / (nudged ? NUDGE : JITTER);
    },

    seen(track, die) {
      const still = liesStill(motion, die.box);
      const shaken = shakenSince(motion, now - THROW_MS);
      // A die half under a hand may be read as anything.
      if (track.rested) return still || shaken ? withSighting(track, die) : track;
      const thrown = track.thrown === true || tumbledSince(motion, die.box, now - THROW_MS);
      const watched = !shaken && now - motion.watchedSince > THROW_MS;
      return {
        ...withSighting(
          still && !shaken && track.since === track.shownSince ? { ...track, sightings: [] } : track,
          die,
        ),
        rested: still || now - track.shownSince >= REST_MS,
        thrown: track.missed > 1 ? track.thrown : thrown === true || watched ? thrown : undefined,
      };
    },

    missed(track) {
      // One missed reading is a flicker, unless something has moved there and the camera is still again.
      const taken = !shakenSince(motion, now - LANDED_MS) && stirredSince(motion, latest(track).box, track.lastSeen);
      return { ...track, missed: track.missed + (taken ? 2 : 1) };
    },
  };
}
