import { holds } from '../../../core/lists.ts';
import type { SteadyTable } from '../../../core/reading.ts';
import { facesOf } from '../draft.ts';
import type { Face, GameEvent } from '../events.ts';
import { rollsIn, type Position } from '../moves.ts';
import { faceOf } from '../seen.ts';
import { DICE, start, stayingAside } from '../state.ts';
import { withRemarks } from './remarks.ts';
import { lastRoll, lyingCards, stepsOf, told, type Story } from './story.ts';
import { SURPRISE } from './surprise.ts';

export const sameEvent = (one: GameEvent | undefined, other: GameEvent | undefined): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

export const eventsOf = (story: Story): GameEvent[] => stepsOf(story).map(({ event }) => event);

/** How many events two lists have in common from their start. */
export function agreement(one: readonly GameEvent[], other: readonly GameEvent[]): number {
  const differs = one.findIndex((event, index) => !sameEvent(event, other[index]));
  return differs < 0 ? one.length : differs;
}

export const beginsWith = (story: Story, events: readonly GameEvent[]): boolean =>
  agreement(events, eventsOf(story)) === events.length;

function facesAfter(story: Story): Face[] {
  const roll = lastRoll(story);
  return roll?.event.type === 'roll' ? [...stayingAside(roll.before), ...roll.event.faces] : [];
}

/** The game as it stands, with nothing seen yet. */
function toldSoFar({ state, events, draft }: Position, now: number): Story {
  const blank: Story = {
    last: undefined,
    state: start(state.loot.length),
    surprise: 0,
    picked: [],
    faces: [],
    rolledAt: now,
    accounted: [],
    typed: false,
    loose: [],
    cards: [],
    oddest: 0,
    paid: { stray: [], late: 0, overdue: 0 },
  };
  const story = events.reduce((so, event) => told(so, event) ?? so, blank);
  return { ...story, picked: draft, faces: facesAfter(story) };
}

function withFoundDice(story: Story, table: SteadyTable, found: number): Story {
  const faces = table.dice.length === DICE ? table.dice.map(faceOf) : story.faces;
  return { ...story, faces, loose: table.dice.map((die) => ({ die, surprise: 0, moved: false, found })) };
}

/** The story to begin with when the camera first looks: dice other than those last entered may or may not be a roll. */
export function firstStory(position: Position, table: SteadyTable): Story {
  const story = toldSoFar(position, table.now);
  const [rolled = [], lying] = [rollsIn(position.events).at(-1)?.faces, table.dice.map(faceOf)];
  const entered = holds(lying, rolled) && holds(story.faces, lying);
  return entered
    ? { ...story, accounted: table.dice.map(({ id }) => id) }
    : withFoundDice(story, table, SURPRISE.found);
}

/** What was seen of the cards that are still the same. */
function cardsKept(seen: Story, told: Story): Story['cards'] {
  const [was, is] = [lyingCards(seen), lyingCards(told)];
  return seen.cards.map((memory, slot) => (was[slot]?.code === is[slot]?.code ? memory : undefined));
}

/** The story to go on from once the players have said that the dice on the table are no roll. */
export function afterDenial(seen: Story, position: Position, table: SteadyTable): Story {
  const story = toldSoFar(position, table.now);
  return withFoundDice({ ...story, cards: cardsKept(seen, story) }, table, SURPRISE.denied);
}

/** The stories that are left once the players have changed the game themselves. Taps are always right. */
export function afterTap(stories: readonly Story[], before: Position, now: Position, table: SteadyTable): Story[] {
  const { events, draft } = now;
  const onward = agreement(before.events, events) === before.events.length;
  const agreeing = stories.flatMap((story) => {
    if (!onward || !beginsWith(story, events)) return [];
    const next = stepsOf(story)[events.length]?.event;
    if (!next) return { ...story, picked: draft };
    return next.type !== 'keep' || holds(facesOf(next.dice), facesOf(draft)) ? story : [];
  });
  if (agreeing.length > 0) return agreeing;
  const remarked = withRemarks(stories, before.events, now);
  if (remarked.length > 0) return remarked;

  const rolls = rollsIn(events).length;
  const fresh = toldSoFar(now, table.now);
  const alike = stories.find((story) => rollsIn(eventsOf(story)).length === rolls);
  const cards = cardsKept(alike ?? stories[0] ?? fresh, fresh);
  if (rolls < rollsIn(before.events).length) return [withFoundDice({ ...fresh, cards }, table, SURPRISE.found)];
  if (alike) return [{ ...alike, last: fresh.last, state: fresh.state, faces: fresh.faces, picked: draft, cards }];
  return [{ ...fresh, cards, accounted: table.dice.map(({ id }) => id), typed: true }];
}
