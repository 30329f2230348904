import { at } from '../../../core/lists.ts';
import type { GameEvent } from '../events.ts';
import { isForced, stayingAside } from '../state.ts';
import type { Weighed } from './stories.ts';
import { crackedTurns, stepsOf, type Story, type StoryStep } from './story.ts';
import { beginsWith, eventsOf } from './taps.ts';

/** What a player says yes to: the game's events up to the point in question, and what about that point was asked. */
export interface Answer {
  events: GameEvent[];
  about: 'roll' | 'aside' | 'turn' | 'ending';
}

export const answerFor = (story: Story, about: Answer['about']): Answer => ({ events: eventsOf(story), about });

export const sameDice = (one?: Pick<StoryStep, 'dice'>, other?: StoryStep): boolean =>
  !!one?.dice && String(one.dice.map(({ id }) => id)) === String(other?.dice?.map(({ id }) => id));

function sayingOf({ event, before }: StoryStep, about: Answer['about']): string {
  const more = about === 'aside' ? stayingAside(before).toSorted() : about === 'turn' ? before.phase : '';
  return JSON.stringify([event, more]);
}

/** An answer settles one thing. It vouches for nothing before it, and for no marker that is yet to be laid. */
function agreesWith(meant: Story, { events, about }: Answer): (story: Story) => boolean {
  const point = at(stepsOf(meant), events.length - 1);
  if (about !== 'ending')
    return (story) =>
      stepsOf(story).some((step) => sameDice(step, point) && sayingOf(step, about) === sayingOf(point, about));
  const turn = at(meant.state.turns, point.before.turns.length);
  const index = crackedTurns(meant).indexOf(turn);
  return (story) => {
    const other = crackedTurns(story)[index];
    return !!other && isForced(other) === isForced(turn);
  };
}

/** Dice that the players have said yes to are no longer unsure. */
function confirmed(story: Story, point: StoryStep): Story {
  const { last } = story;
  if (!last?.dice || !sameDice(last, point)) return story;
  return { ...story, last: { ...last, dice: last.dice.map((die) => ({ ...die, sure: true })) } };
}

/** The stories that an answer leaves, with the one that it came from as the likeliest. */
export function afterAnswer(stories: readonly Weighed[], answer: Answer): Weighed[] | undefined {
  const meant = stories.find(({ story }) => beginsWith(story, answer.events));
  if (!meant) return undefined;
  const agrees = agreesWith(meant.story, answer);
  const others = stories
    .filter((other) => other !== meant && agrees(other.story))
    .map(({ story, surprise }) => {
      const more = Math.max(0, meant.surprise - surprise) + Number(!beginsWith(story, answer.events));
      return { story: { ...story, surprise: story.surprise + more }, surprise: surprise + more - meant.surprise };
    });
  const left = [{ ...meant, surprise: 0 }, ...others.sort((one, other) => one.surprise - other.surprise)];
  const point = at(stepsOf(meant.story), answer.events.length - 1);
  return left.map(({ story, surprise }) => ({ story: confirmed(story, point), surprise }));
}
