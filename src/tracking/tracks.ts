import { around, boxesAway, distance, middleOf, moveBox, sideOf, type Box, type Size } from '../core/geometry.ts';
import { at, best } from '../core/lists.ts';
import type { Reading, SeenCard, SeenDie } from '../core/reading.ts';
import { cameraMotion } from './camera-motion.ts';

const REMEMBERED_SIGHTINGS = 5;
/** A piece under a passing hand is the same piece when it shows again. */
const FORGET_AFTER_MS = 5000;

/** One piece, followed from picture to picture for as long as it lies still. */
export interface Track<Piece> {
  id: number;
  /** The latest is last, and is carried along with the camera while the piece is hidden. */
  sightings: Piece[];
  /** Starts again when the piece has been hidden, since it must then be seen to rest anew. */
  firstSeen: number;
  lastSeen: number;
  /** Pictures since the last sighting. */
  missed: number;
}

export interface Tracks extends Size {
  now: number;
  nextId: number;
  dice: Track<SeenDie>[];
  cards: Track<SeenCard>[];
}

export const NO_TRACKS: Tracks = { width: 0, height: 0, now: 0, nextId: 0, dice: [], cards: [] };

export const latest = <Piece>(track: Track<Piece>): Piece => at(track.sightings, -1);

interface Kind<Piece> {
  carry(piece: Piece): Piece;
  /** How far apart two sightings are. From 1 on, they are two pieces. */
  apart(old: Piece, seen: Piece): number;
}

function follow<Piece>(
  tracks: Track<Piece>[],
  seen: Piece[],
  kind: Kind<Piece>,
  now: number,
  firstId: number,
): Track<Piece>[] {
  const open = new Set(
    tracks.map((track) => ({ ...track, sightings: track.sightings.with(-1, kind.carry(latest(track))) })),
  );
  const found = seen.map((piece, index): Track<Piece> => {
    const near = [...open].filter((track) => kind.apart(latest(track), piece) < 1);
    const track = best(near, (candidate) => -kind.apart(latest(candidate), piece) - candidate.missed);
    if (!track) return { id: firstId + index, sightings: [piece], firstSeen: now, lastSeen: now, missed: 0 };
    open.delete(track);
    const firstSeen = track.missed > 1 ? now : track.firstSeen;
    return {
      ...track,
      sightings: [...track.sightings, piece].slice(-REMEMBERED_SIGHTINGS),
      firstSeen,
      lastSeen: now,
      missed: 0,
    };
  });
  const hidden = [...open].filter((track) => now - track.lastSeen < FORGET_AFTER_MS);
  return [...found, ...hidden.map((track) => ({ ...track, missed: track.missed + 1 }))];
}

export function advance(tracks: Tracks, reading: Reading, now: number): Tracks {
  const motion = cameraMotion({ dice: tracks.dice.map(latest), cards: tracks.cards.map(latest) }, reading);
  const carry = (box: Box): Box => moveBox(box, motion);
  const dice: Kind<SeenDie> = {
    carry: (die) => ({ ...die, box: carry(die.box) }),
    apart: (old, die) =>
      old.sure && die.sure && old.face !== die.face ? Infinity : boxesAway(die.box, middleOf(old.box)) / 0.5,
  };
  const cards: Kind<SeenCard> = {
    carry: (card) => ({ ...card, digits: card.digits.map(carry) }),
    apart: (old, card) =>
      distance(middleOf(around(old.digits)), middleOf(around(card.digits))) / (2 * sideOf(at(card.digits, 0))),
  };
  return {
    width: reading.width,
    height: reading.height,
    now,
    nextId: tracks.nextId + reading.dice.length + reading.cards.length,
    dice: follow(tracks.dice, reading.dice, dice, now, tracks.nextId),
    cards: follow(tracks.cards, reading.cards, cards, now, tracks.nextId + reading.dice.length),
  };
}
