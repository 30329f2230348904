import { expect, test } from 'vitest';
import { follow, latest, withSighting } from '../../src/tracking/tracks.ts';

/** Pieces on a line, each given by where it lies. */
const ON_A_LINE = {
  carry: (piece) => piece,
  apart: (track, piece) => Math.abs(latest(track) - piece),
  seen: withSighting,
  missed: (track) => ({ ...track, missed: track.missed + 1 }),
};

test('a piece that shows again is one piece, and only one of two near its place can be it', () => {
  const tracks = [[5], [], [5, 5.5]].reduce((so, seen, frame) => follow(so, seen, ON_A_LINE, frame, 10 * frame), []);
  expect(tracks.map(({ id }) => id)).toEqual([0, 21]);
});
