import { at, sum, without } from '../../../core/lists.ts';
import type { RestingDie, SteadyTable } from '../../../core/reading.ts';
import { FACES } from '../events.ts';
import { DICE } from '../state.ts';
import { isInside, looseInView, ROLL_MS } from './dice.ts';
import { lastRoll, thrownSinceRoll, type LooseDie, type Story } from './story.ts';
import { SURPRISE } from './surprise.ts';

/** A die that a hand put down this long before the others is hardly one of them. */
const PLACED_MS = 1200;
/** It takes less where dice are being set aside anyway. */
const PUT_ASIDE_MS = 600;
/** Nobody rolls again sooner than this. */
const NEXT_ROLL_MS = 1200;
/** More new dice than this are not looked through for a roll. */
const MOST_LOOSE = 7;
/** A roll is not considered if taking its dice for no roll is this much less surprising. */
const FAR_FETCHED = 7;

/** The id of a die that is in no picture. */
const UNSEEN = -1;

export interface Throw {
  dice: RestingDie[];
  /** What it adds to the story's surprise, or mostly takes away, that these dice were rolled. */
  surprise: number;
  /** Its dice were never all seen together. */
  piecedTogether?: boolean;
}

/** Where `all` five are in the roll, a die that came early may just be the first to trickle in. */
function asRolled({ die, besideOld }: LooseDie, latest: number, all: boolean, table: SteadyTable): number {
  const before = latest - die.since;
  const putAside = die.thrown === false && (all ? besideOld && before > PLACED_MS : before > PUT_ASIDE_MS);
  const early = putAside ? SURPRISE.placedEarly : before > ROLL_MS ? SURPRISE.early : 0;
  const arrival = die.thrown ? 0 : die.thrown === false ? SURPRISE.placed : SURPRISE.unwatched;
  return SURPRISE.face + arrival + early + (isInside(die, table.area) ? 0 : SURPRISE.outside);
}

function surpriseOf(set: readonly LooseDie[], loose: readonly LooseDie[], story: Story, table: SteadyTable): number {
  const latest = Math.max(...loose.map(({ die }) => die.since));
  // A photo cannot tell which of its dice were thrown.
  const leftOut = without(loose, set).filter(
    ({ die }) => die.thrown !== false && !table.shaken && latest - die.since < (die.thrown ? ROLL_MS : PLACED_MS),
  );
  // A die that bounced out of the picture comes back in a hand, with a new face.
  const wasPlaced = ({ die, found, moved }: LooseDie): boolean =>
    !found && die.thrown === false && (moved || !thrownSinceRoll(story, table.lastThrow));
  const tooSoon =
    !table.photo && !!lastRoll(story)?.dice && set.every(({ die }) => die.since - story.rolledAt < NEXT_ROLL_MS);
  return (
    Math.min(...set.map(({ found }) => found ?? 0)) +
    (set.every(wasPlaced) ? SURPRISE.noThrow : 0) +
    (tooSoon ? SURPRISE.tooSoon : 0) +
    SURPRISE.leftOut * leftOut.length +
    sum(set.map((one) => (one.found ? 0 : asRolled(one, latest, set.length === DICE, table) - one.surprise)))
  );
}

/** The new dice, with or without those that a hand put there, and one that seems never to have moved. */
function oneOnTheSameSpot(story: Story, table: SteadyTable): Throw[] {
  const loose = looseInView(story, table);
  const unplaced = loose.filter(({ die }) => die.thrown !== false);
  const among = (set: LooseDie[], { id }: RestingDie): boolean => set.some(({ die }) => die.id === id);
  const old = table.dice.filter((die) => !among(loose, die));
  return (unplaced.length < loose.length ? [loose, unplaced] : [loose])
    .filter((set) => set.length >= 2 && set.length < DICE)
    .flatMap((set) => {
      const surprise = surpriseOf(set, loose, story, table) + SURPRISE.sameSpot;
      return old.map((one) => ({ dice: table.dice.filter((die) => die === one || among(set, die)), surprise }));
    });
}

/** Four dice of a throw that is being picked over, and a fifth that was under a hand. It may have shown up since. */
function oneHidden(story: Story, table: SteadyTable): Throw[] {
  const [loose, tumbled] = [looseInView(story, table), story.loose.filter(({ die }) => die.thrown !== false)];
  const four = tumbled.filter(({ die }) => (tumbled.at(-1)?.die.since ?? 0) - die.since < ROLL_MS);
  if (four.length !== DICE - 1 || four.every((one) => loose.includes(one))) return [];
  const [dice, last] = [four.map(({ die }) => die), at(four, -1)];
  const shownSince = loose.filter(
    (one) => story.loose.indexOf(one) > story.loose.indexOf(last) && dice.every(({ face }) => face !== one.die.face),
  );
  const found = shownSince.map((fifth) => ({
    dice: [...dice, fifth.die],
    surprise: surpriseOf([...four, fifth], four, story, table) + SURPRISE.piecedTogether,
  }));
  const guessed = FACES.map((face) => ({
    dice: [...dice, { ...last.die, id: UNSEEN, face, sure: false }],
    surprise: surpriseOf(four, four, story, table) + SURPRISE.face + SURPRISE.neverSeen,
  }));
  return [...found, ...guessed].map((one) => ({ ...one, piecedTogether: true }));
}

/** The sets of new dice that may be a roll. */
export function possibleThrows(story: Story, table: SteadyTable): Throw[] {
  const loose = looseInView(story, table).slice(-MOST_LOOSE);
  const sets = loose.reduce<LooseDie[][]>((so, next) => [...so, ...so.map((set) => [...set, next])], [[]]);
  const seen = sets
    .filter((set) => set.length > 0 && set.length <= DICE)
    .map((set) => ({
      dice: table.dice.filter(({ id }) => set.some(({ die }) => die.id === id)),
      surprise: surpriseOf(set, loose, story, table),
    }));
  const throws = [...seen, ...oneOnTheSameSpot(story, table), ...oneHidden(story, table)];
  const least = Math.min(0, ...throws.map(({ surprise }) => surprise));
  return throws.filter(({ surprise }) => surprise < Math.min(FAR_FETCHED, least + 2 * FAR_FETCHED));
}
