import { at } from '../../../core/lists.ts';
import { cover, digitAt, samePlace, type Card, type Display, type Place } from '../card.ts';
import { isPicked, pickPlace, unpicked, type Draft } from '../draft.ts';
import type { Digit, Face } from '../events.ts';
import { isLeaving } from './cards.ts';
import { lyingCards, retold, type StoryStep, type Story } from './story.ts';

/** A late marker is looked for this many events back: two long turns. */
const STEPS_BACK = 24;

/** A card that is leaving must have been cracked. */
export const isMarked = ({ cards }: Story, { card, digit }: Place): boolean =>
  isLeaving(cards[card]) || !!cards[card]?.markers[digit];

export const faceAt = (display: Display, { card, digit }: Place): Digit => digitAt(at(display, card) as Card, digit);

/** Markers that lie on the table and not in the game, and those that the table still owes. */
export function compareMarkers(story: Story, display = lyingCards(story)): { stray: Place[]; owed: Place[] } {
  const [stray, owed]: [Place[], Place[]] = [[], []];
  display.forEach((lying, card) => {
    if (!story.cards[card]) return;
    lying?.covered.forEach((covered, digit) => {
      if (covered !== isMarked(story, { card, digit })) (covered ? owed : stray).push({ card, digit });
    });
  });
  return { stray, owed };
}

/** What has been set aside from the present roll: the dice tapped, those that markers stand for, and chips put away. */
export function seenDraft(story: Story): Draft {
  const { state, picked, loose } = story;
  if (state.phase !== 'keep') return [];
  const onTable = (die: Draft[number]): number => Number(die.face !== 'chip' && isMarked(story, die));
  // Those without a marker come first, since it is they that a marker elsewhere should move.
  let draft = picked.toSorted((one, other) => onTable(one) - onTable(other));
  for (const place of compareMarkers(story).stray) {
    const face = faceAt(state.display, place);
    const laid = draft.filter((die) => die.face === face && onTable(die)).length;
    const early = story.paid.stray.some((old) => samePlace(old, place));
    if (early || isPicked(draft, place) || laid === state.rolled.filter((rolled) => rolled === face).length) continue;
    const unmarked = draft.find((die) => die.face === face && !onTable(die));
    draft =
      pickPlace(
        state,
        draft.filter((die) => die !== unmarked),
        place,
      ) ?? draft;
  }
  const chips = (faces: readonly Face[]): number => faces.filter((face) => face === 'chip').length;
  const putAway = loose.filter(
    ({ die, moved }) => moved && !die.thrown && (die.face === 'chip' || die.face === 6),
  ).length;
  const more = Math.min(chips(state.rolled), putAway - chips(state.aside)) - chips(draft.map((die) => die.face));
  const found = [...draft, ...Array.from({ length: Math.max(0, more) }, () => ({ face: 'chip' as const }))];
  return [...picked.filter((die) => found.includes(die)), ...found.filter((die) => !picked.includes(die))];
}

/** Tells the story again with the die that covered `from` set aside for `to`. */
function movedMarker(story: Story, from: Place, to: Place): Story | undefined {
  const laid = (die: Draft[number]): boolean => die.card === from.card && die.digit === from.digit;
  const later: StoryStep[] = [];
  let step = story.last;
  while (step && !(step.event.type === 'keep' && step.event.dice.some(laid))) {
    if (later.unshift(step) > STEPS_BACK) return undefined;
    step = step.previous;
  }
  if (step?.event.type !== 'keep' || step.before.display[to.card]?.code !== lyingCards(story)[to.card]?.code)
    return undefined;
  const dice = step.event.dice.map((die) => (laid(die) ? { face: faceAt(lyingCards(story), to), ...to } : die));
  return retold(story, step, [{ ...step, event: { type: 'keep', dice } }, ...later]);
}

/** A marker that is laid after its turn was taken to be over may be one more die from that turn's last roll. */
export function withLateDie(story: Story): Story | undefined {
  const later: StoryStep[] = [];
  let step = story.last;
  for (; step && step.event.type !== 'keep' && step.event.type !== 'roll'; step = step.previous) later.unshift(step);
  if (step?.event.type !== 'keep' || later[0]?.event.type !== 'stop') return undefined;
  const [{ before }, lying, kept] = [step, lyingCards(story), step.event.dice];
  const dice = compareMarkers(story).stray.reduce((draft, place) => {
    const fits =
      before.display[place.card]?.code === lying[place.card]?.code &&
      unpicked(before, draft).includes(faceAt(lying, place));
    return (fits && pickPlace(before, draft, place)) || draft;
  }, kept);
  if (dice.length <= kept.length) return undefined;
  const keep = { event: { type: 'keep' as const, dice } };
  // The fifth die may end the turn by itself.
  return retold(story, step, [keep, ...later]) ?? retold(story, step, [keep, ...later.slice(1)]);
}

/** A die is set aside for a digit before its marker says which. Once it does, the story follows the marker. */
export function followMarkers(story: Story): Story {
  const lying = lyingCards(story);
  const { stray, owed } = compareMarkers(story, lying);
  if (stray.length === 0 || owed.length === 0) return story;
  // A marker that the present roll explains says nothing about the faces that were set aside before.
  const unexplained = mismatchOf(story).stray;
  const pairs = stray.flatMap((to) =>
    owed.map((from) => ({ from, to, alike: faceAt(lying, from) === faceAt(lying, to) })),
  );
  const others = pairs.filter(
    ({ to, alike }) => !alike && unexplained.some(({ card, digit }) => card === to.card && digit === to.digit),
  );
  for (const { from, to } of [...pairs.filter(({ alike }) => alike), ...others]) {
    const moved = movedMarker(story, from, to);
    if (moved) return followMarkers(moved);
  }
  return story;
}

/** The same, with the present roll's markers counted in. */
export const mismatchOf = (story: Story, draft = seenDraft(story)): { stray: Place[]; owed: Place[] } =>
  compareMarkers(story, cover(lyingCards(story), draft));
