import { holds } from '../../../core/lists.ts';
import type { SteadyTable } from '../../../core/reading.ts';
import { facesOf } from '../draft.ts';
import type { Face, GameEvent } from '../events.ts';
import { rollsIn, type Position } from '../moves.ts';
import { isForced, start, stayingAside } from '../state.ts';
import type { Weighed } from './stories.ts';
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

const beginsWith = (story: Story, events: readonly GameEvent[]): boolean =>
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
    paid: { stray: 0, late: 0, overdue: 0 },
  };
  const story = events.reduce((so, event) => told(so, event) ?? so, blank);
  return { ...story, picked: draft, faces: facesAfter(story) };
}

/** The story to begin with when the camera first looks: the dice that it finds may or may not be a roll. */
export function firstStory(position: Position, table: SteadyTable, found: number = SURPRISE.found): Story {
  const loose = table.dice.map((die) => ({ die, surprise: 0, moved: false, found }));
  return { ...toldSoFar(position, table.now), loose };
}

/** The stories that are left once the players have changed the game themselves. Taps are always right. */
export function afterTap(
  stories: readonly Story[],
  before: Position,
  now: Position,
  table: SteadyTable,
  denied: boolean,
): Story[] {
  const { events, draft } = now;
  const onward = agreement(before.events, events) === before.events.length;
  const agreeing = stories.flatMap((story) => {
    if (!onward || !beginsWith(story, events)) return [];
    const next = stepsOf(story)[events.length]?.event;
    if (!next) return { ...story, picked: draft };
    return next.type !== 'keep' || holds(facesOf(next.dice), facesOf(draft)) ? story : [];
  });
  if (agreeing.length > 0) return agreeing;

  const rolls = rollsIn(events).length;
  const fresh = toldSoFar(now, table.now);
  const alike = stories.find((story) => rollsIn(eventsOf(story)).length === rolls);
  const source = alike ?? stories[0] ?? fresh;
  const [was, is] = [lyingCards(source), lyingCards(fresh)];
  const cards = source.cards.map((memory, slot) => (was[slot]?.code === is[slot]?.code ? memory : undefined));
  if (rolls < rollsIn(before.events).length)
    return [{ ...firstStory(now, table, denied ? SURPRISE.denied : SURPRISE.found), cards }];
  if (alike) return [{ ...alike, last: fresh.last, state: fresh.state, faces: fresh.faces, picked: draft, cards }];
  return [{ ...fresh, cards, accounted: table.dice.map(({ id }) => id), typed: true }];
}

/** What has been rolled and turned up, and how each turn ended, by a story's first `count` events. */
function outlineOf(story: Story, count: number, ending: boolean): string {
  const steps = stepsOf(story);
  const { turns } = steps[count]?.before ?? story.state;
  const events = steps.slice(0, count).map(({ event }) => (event.type === 'keep' ? event.type : event));
  // To confirm a roll is not to say whether it was a forced end, unless the `ending` was what was asked.
  const open = steps[count - 1]?.event.type === 'roll' && !ending;
  return JSON.stringify([events, open ? [] : turns.map(isForced)]);
}

/** The stories that an answer leaves. It vouches for no marker that is yet to be laid, so other keeps stay in reach. */
export function afterAnswer(
  stories: readonly Weighed[],
  answer: readonly GameEvent[],
  ending: boolean,
): Weighed[] | undefined {
  const meant = stories.find(({ story }) => beginsWith(story, answer));
  if (!meant) return undefined;
  const outline = outlineOf(meant.story, answer.length, ending);
  const others = stories
    .filter((other) => other !== meant && outlineOf(other.story, answer.length, ending) === outline)
    .map(({ story, surprise }) => {
      const more = Math.max(0, meant.surprise - surprise) + Number(!beginsWith(story, answer));
      return { story: { ...story, surprise: story.surprise + more }, surprise: surprise + more - meant.surprise };
    });
  return [{ ...meant, surprise: 0 }, ...others.sort((one, other) => one.surprise - other.surprise)];
}
