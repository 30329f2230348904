import { without } from '../../../core/lists.ts';
import { COVERED, type RestingDie, type SteadyTable } from '../../../core/reading.ts';
import { cover, isCracked, type Safe } from '../card.ts';
import type { Draft } from '../draft.ts';
import type { Face } from '../events.ts';
import { turnUp } from '../moves.ts';
import { faceOf } from '../seen.ts';
import { DICE, diceToRoll, emptySlots, stayingAside } from '../state.ts';
import { isLeaving, markerCount, type CardsInView } from './cards.ts';
import type { Throw } from './throws.ts';
import { possibleKeeps, withKeep } from './keeps.ts';
import { compareMarkers, isMarked, seenDraft, withLateDie } from './markers.ts';
import { newCards, wasWon } from './new-cards.ts';
import { lastRoll, thrownSinceRoll, told, type Story } from './story.ts';
import { SURPRISE, together } from './surprise.ts';

/** All that a story is held against. */
export interface Evidence {
  table: SteadyTable;
  deck: readonly Safe[];
  cardsFor(story: Story): CardsInView;
}

/** How many cards lie there for which the story has no slot. */
export function strangeCards(story: Story, evidence: Evidence): number {
  const strangers = evidence.cardsFor(story).strangers.filter(({ codeSure }) => codeSure);
  return Math.max(0, strangers.length - (story.state.phase === 'over' ? 0 : emptySlots(story.state)));
}

export const crackedIsLeaving = ({ state, cards }: Story, draft: Draft = []): boolean =>
  cards.some(isLeaving) && cover(state.display, draft).some((card, slot) => isCracked(card) && isLeaving(cards[slot]));

/** The dice that the player tapped, wherever their markers have gone since. */
const keepsOf = (story: Story): Story[] =>
  possibleKeeps(
    story,
    story.picked.length > 0 ? seenDraft(story).filter((die) => die.face !== 'chip' || story.picked.includes(die)) : [],
  );

/** A card leaves after a stop and after a forced end alike, so where a throw is in doubt both are told. */
function turnEnds(story: Story): Story[] {
  const left = story.cards.flatMap((memory) => memory?.leftAfterThrow ?? []);
  if (left.length === 0 || (story.state.phase !== 'keep' && story.state.phase !== 'decide')) return [];
  const missedThrow = thrownSinceRoll(story, Math.min(...left));
  const roll = story.state.phase === 'keep' ? lastRoll(story) : undefined;
  const untouched = !!roll?.dice && !story.loose.some(({ moved }) => moved) && seenDraft(story).length === 0;
  const beforeRoll = untouched ? { ...story, last: roll.previous, state: roll.before } : undefined;
  const ends = keepsOf(story).flatMap((kept) => {
    if (kept.state.phase !== 'decide') return [kept];
    if (!crackedIsLeaving(kept)) return [];
    const lost = missedThrow && told(kept, { type: 'forced-end' }, SURPRISE.stop + SURPRISE.missedThrow);
    return [told(kept, { type: 'stop' }, SURPRISE.stop), lost];
  });
  const misread =
    beforeRoll &&
    crackedIsLeaving(beforeRoll) &&
    told(beforeRoll, { type: 'forced-end' }, SURPRISE.stop + SURPRISE.misreadThrow);
  return [...ends, misread].filter((end): end is Story => !!end);
}

/** The fifth die is aside, with too few chips to go on. */
function outOfDice(story: Story): Story[] {
  if (story.state.phase !== 'keep') return [];
  const dice = seenDraft(story);
  const kept = dice.length === story.state.rolled.length && withKeep(story, dice, -0.01);
  return kept && kept.state.phase !== 'decide' ? [kept] : [];
}

function refilled(story: Story, evidence: Evidence, rolling: boolean): Story | undefined {
  const { state } = story;
  if (state.phase !== 'reveal' || (state.turns.length === 0 && !rolling)) return undefined;
  const cards = newCards(state, evidence.cardsFor(story), evidence.deck, rolling);
  if (
    cards.length < emptySlots(state) ||
    cards.some(({ card }) => card.code.includes(COVERED) || !(card.sure || rolling))
  )
    return undefined;
  const forgotten = story.cards.map((memory, slot) => (state.display[slot] ? memory : undefined));
  return cards
    .flatMap(({ slot, card }) => turnUp(slot, card).map((event) => ({ event, doubtful: !card.sure })))
    .reduce<Story | undefined>((so, { event, doubtful }) => so && told(so, event, 0, { doubtful }), {
      ...story,
      surprise: story.surprise + SURPRISE.twinCard * cards.filter(({ card }) => wasWon(state, card)).length,
      cards: forgotten,
    });
}

/** How many of the dice that the camera found lying there, and that fill up a new throw, look like those aside. */
function borrowedFrom(aside: readonly Face[], dice: readonly RestingDie[], { loose }: Story): number {
  const found = dice.filter(({ id }) => loose.some((one) => one.found && one.die.id === id));
  return found.length < dice.length ? aside.length - without(aside, found.map(faceOf)).length : 0;
}

function rolled(ready: Story, { dice, surprise, piecedTogether }: Throw, evidence: Evidence): Story | undefined {
  const { table } = evidence;
  const { state, paid, last } = ready;
  const aside = stayingAside(state);
  const others = table.dice.filter((die) => die.sure && !dice.includes(die));
  const notAside = Math.min(without(others.map(faceOf), aside).length, aside.length);
  const borrowed = borrowedFrom(without(aside, others.map(faceOf)), dice, ready);
  const { stray, owed } = compareMarkers(ready);
  const now = {
    stray,
    late: owed.length,
    overdue: state.phase === 'roll' ? owed.length : Math.min(paid.overdue, owed.length),
  };
  const markers =
    SURPRISE.strayMarker * Math.max(0, stray.length - paid.stray.length) +
    SURPRISE.stillStray * Math.min(stray.length, paid.stray.length) +
    SURPRISE.lateMarker * Math.max(0, together(now.late) - together(paid.late)) +
    SURPRISE.overdueMarker * Math.max(0, now.overdue - paid.overdue);
  const choice = state.phase === 'roll' ? 0 : crackedIsLeaving(ready) ? SURPRISE.rollWithoutCard : SURPRISE.rollOn;
  const kept = last?.event.type === 'keep' ? last.event.dice : [];
  const guessed =
    dice.length < DICE && kept.length > 1 && kept.some((die) => die.face === 'chip' || !isMarked(ready, die));
  const faces = dice.map(faceOf);
  const next = told(
    ready,
    { type: 'roll', faces },
    surprise +
      markers +
      choice +
      SURPRISE.notAside * notAside +
      SURPRISE.placedEarly * borrowed +
      SURPRISE.strangeCard * strangeCards(ready, evidence),
    {
      dice,
      doubtful: piecedTogether ?? dice.some((die) => !die.sure),
      guessed,
    },
  );
  return (
    next && {
      ...next,
      faces: [...aside, ...faces],
      rolledAt: table.now,
      accounted: table.dice.map(({ id }) => id),
      outOfSightAt: undefined,
      unseenThrow: false,
      typed: false,
      loose: [],
      cards: ready.cards.map(
        (memory) =>
          memory &&
          (isLeaving(memory) ? memory : { ...memory, most: Math.min(memory.most, markerCount(memory.markers)) }),
      ),
      oddest: SURPRISE.strayMarker * stray.length,
      paid: now,
    }
  );
}

/** The ways in which the game may have come to wait for a roll: by setting dice aside, by a stop, by a new card. */
function readyToRoll(story: Story, evidence: Evidence, thrown: boolean): Story[] {
  return keepsOf(story).flatMap((kept) => {
    const { state } = kept;
    if (state.phase === 'reveal')
      return (thrown || state.turns.length > 0 ? refilled(kept, evidence, true) : undefined) ?? [];
    if (state.phase !== 'decide' || state.display.some(isCracked)) return [kept];
    const stopped = told(kept, { type: 'stop' }, state.aside.length === DICE ? SURPRISE.waiveFreshFive : SURPRISE.stop);
    return stopped ? [kept, stopped] : [kept];
  });
}

/** Each way in which the story may have gone on to one of these throws. */
export function rolls(story: Story, throws: readonly Throw[], evidence: Evidence): Story[] {
  if (throws.length === 0) return [];
  const thrown = throws.some(({ dice }) => dice.filter((die) => die.thrown).length > DICE / 2);
  return readyToRoll(story, evidence, thrown).flatMap((ready) =>
    throws.flatMap((one) => (one.dice.length === diceToRoll(ready.state) ? (rolled(ready, one, evidence) ?? []) : [])),
  );
}

/** The story as it stands, and each way in which its turn may have ended. */
export const turnEndings = (story: Story, evidence: Evidence): Story[] =>
  [story, ...outOfDice(story), ...turnEnds(story), ...[withLateDie(story) ?? []].flat()].map(
    (ended) => refilled(ended, evidence, false) ?? ended,
  );
