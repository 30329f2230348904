import { middleOf } from '../core/geometry.ts';
import { best, sum } from '../core/lists.ts';
import type { Reading, SteadyTable } from '../core/reading.ts';
import { latest, type Track, type Tracks } from './tracks.ts';

const REST_MS = 240;

/** What most sightings say. It is sure only if the last two were sure of just that. */
function vote<Piece extends { sure: boolean }>({ sightings }: Track<Piece>, meaning: (piece: Piece) => unknown): Piece {
  const support = (piece: Piece): number =>
    sum(sightings.map((other, age) => (meaning(other) === meaning(piece) ? (other.sure ? 3 : 1) * 1.5 ** age : 0)));
  const winner = best(sightings.toReversed(), support) as Piece;
  const confirmed = sightings.slice(-2).filter((piece) => piece.sure && meaning(piece) === meaning(winner));
  return { ...winner, sure: confirmed.length === 2 };
}

export function steadyTable({ width, height, now, dice, cards }: Tracks): SteadyTable {
  const rested = (track: Track<unknown>): boolean =>
    track.sightings.length > 1 && track.lastSeen - track.firstSeen >= REST_MS;
  // One missed picture is a flicker, not a piece gone.
  const present = (track: Track<unknown>): boolean => track.missed === 0 || (track.missed === 1 && rested(track));
  const believed = dice.filter((track) => rested(track) || track.sightings.some((die) => die.sure));
  const stirring = believed.some((track) =>
    present(track) ? !rested(track) : now - track.lastSeen < 2 * REST_MS && !rested(track),
  );
  return {
    width,
    height,
    settled: !stirring,
    dice: believed
      .filter(present)
      .map((track) => ({ ...vote(track, (die) => die.face), box: latest(track).box, id: track.id }))
      .sort((one, other) => middleOf(one.box)[0] - middleOf(other.box)[0]),
    cards: cards.filter(present).map((track) => {
      const card = vote(track, ({ code, value }) => `${code} ${value}`);
      const { digits } = latest(track);
      return { ...card, digits: digits.length === card.digits.length ? digits : card.digits };
    }),
  };
}

/** A photo is taken on purpose, so it is steady as it is. Its dice are all new. */
export const photographedTable = (reading: Reading, firstId: number): SteadyTable => ({
  ...reading,
  settled: true,
  dice: reading.dice.map((die, index) => ({ ...die, id: firstId + index })),
});
