import { middleOf, moveBox, type Box } from '../core/geometry.ts';
import { best, sum } from '../core/lists.ts';
import type { Glimpse, Reading, SeenCard, SeenDie, SteadyTable } from '../core/reading.ts';
import { cameraShift } from './camera-shift.ts';
import { cardKind } from './card-tracks.ts';
import { diceKind } from './dice-tracks.ts';
import { LANDED_MS, momentsSince, NO_MOTION, noteMotion, REST_MS, shakenSince } from './motion.ts';
import { follow, latest, type Track } from './tracks.ts';

/** What most sightings say. It is sure only if the last two, or the only one, were sure of just that. */
function vote<Piece extends { sure: boolean }>({ sightings }: Track<Piece>, meaning: (piece: Piece) => unknown): Piece {
  const support = (piece: Piece): number =>
    sum(sightings.map((other, age) => (meaning(other) === meaning(piece) ? (other.sure ? 3 : 1) * 1.5 ** age : 0)));
  const winner = best(sightings.toReversed(), support) as Piece;
  return { ...winner, sure: sightings.slice(-2).every((piece) => piece.sure && meaning(piece) === meaning(winner)) };
}

const isPresent = (track: Track<unknown>): boolean => track.rested && track.missed <= 1;

/** A card that is missed here and seen elsewhere does not lie there twice. */
const hasMoved = (track: Track<SeenCard>, { cards }: Reading): boolean =>
  track.missed > 0 && cards.some(({ code }) => code === latest(track).code);

const looksOf = ({ dice, cards }: Pick<SteadyTable, 'dice' | 'cards'>): string =>
  [
    dice.map(({ id, face, sure }) => [id, face, sure]),
    cards.map(({ code, value, sure }) => [code, value, sure]),
  ].join();

/** Many noisy frames in, one steady table out. */
export class Tracker {
  area: Box | undefined;
  #motion = NO_MOTION;
  #dice: Track<SeenDie>[] = [];
  #cards: Track<SeenCard>[] = [];
  #nextId = 0;
  #pieces: Pick<SteadyTable, 'dice' | 'cards' | 'settled'> = { dice: [], cards: [], settled: false };
  #looks = { seen: '', since: 0 };

  see(glimpse: Glimpse, now: number): SteadyTable {
    const known = { cards: this.#cards.filter((track) => track.rested).map(latest), dice: this.#pieces.dice };
    const motion = (this.#motion = noteMotion(this.#motion, glimpse, known, now));
    if (glimpse.reading) this.#follow(glimpse.reading, now);
    const moving = momentsSince(motion, now - REST_MS);
    const shaken = shakenSince(motion, now - REST_MS);
    return {
      ...this.#pieces,
      width: glimpse.width,
      height: glimpse.height,
      now,
      since: this.#looks.since,
      area: this.area,
      shaken,
      settled: this.#pieces.settled && (shaken || !!glimpse.reading || motion.lastThrow < now - LANDED_MS),
      hands: shaken ? [] : moving.flatMap(({ hands }) => hands),
      lastThrow: motion.lastThrow,
    };
  }

  /** A photo is taken on purpose, so it is steady as it is. Its dice are all new. */
  seePhoto(reading: Reading, now: number): SteadyTable {
    this.#dice = this.#cards = [];
    const dice = reading.dice.map((die) => ({ ...die, id: this.#nextId++, since: now }));
    return { ...reading, dice, now, since: now, photo: true, settled: true, shaken: true, hands: [], lastThrow: now };
  }

  #follow(reading: Reading, now: number): void {
    const motion = this.#motion;
    const shift = cameraShift({ dice: this.#dice.map(latest), cards: this.#cards.map(latest) }, reading);
    this.area &&= moveBox(this.area, shift);
    this.#dice = follow(this.#dice, reading.dice, diceKind(motion, shift), now, this.#nextId);
    this.#cards = follow(this.#cards, reading.cards, cardKind(motion, shift, reading.dice), now, 0);
    this.#nextId += reading.dice.length;
    this.#pieces = {
      // A doubtful find that has not come to rest is more likely a knuckle than a die.
      settled: !this.#dice.some((track) => track.missed === 0 && !track.rested && latest(track).sure),
      dice: this.#dice
        .filter(isPresent)
        .map((track) => ({
          ...vote(track, (die) => die.face),
          box: latest(track).box,
          id: track.id,
          since: track.since,
          thrown: track.thrown,
        }))
        .sort((one, other) => middleOf(one.box)[0] - middleOf(other.box)[0]),
      cards: this.#cards
        .filter((track) => isPresent(track) && !hasMoved(track, reading))
        .map((track) => {
          const card = vote(track, ({ code, value }) => `${code} ${value}`);
          const { digits } = latest(track);
          return { ...card, digits: digits.length === card.digits.length ? digits : card.digits };
        }),
    };
    const seen = looksOf(this.#pieces);
    if (seen !== this.#looks.seen) this.#looks = { seen, since: now };
  }
}
