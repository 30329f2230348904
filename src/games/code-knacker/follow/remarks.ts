import type { GameEvent } from '../events.ts';
import type { Position } from '../moves.ts';
import { start } from '../state.ts';
import { retold, stepsOf, type Story } from './story.ts';

const SEEN: GameEvent['type'][] = ['reveal', 'roll', 'keep', 'stop', 'forced-end', 'correct', 'resync'];

/** An event about the players or their scores, which leaves no trace on the table. */
const isRemark = ({ type }: GameEvent): boolean => !SEEN.includes(type);

const remarksOf = (events: readonly GameEvent[]): string => JSON.stringify(events.filter(isRemark));
const playOf = (events: readonly GameEvent[]): string => JSON.stringify(events.filter((event) => !isRemark(event)));

/** The story with the remarks of these events, if it has come the same way as far as the last of them. */
function remarked(story: Story, { events, state }: Position): Story | undefined {
  const seen = stepsOf(story).filter(({ event }) => !isRemark(event));
  const head = events.slice(0, events.findLastIndex(isRemark) + 1);
  const steps = head.flatMap((event) => (isRemark(event) ? { event } : (seen.shift() ?? [])));
  if (head.some(({ type }, index) => steps[index]?.event.type !== type)) return undefined;
  return retold(story, { previous: undefined, before: start(state.loot.length) }, [...steps, ...seen]);
}

/** A tap that only adds or takes back remarks says nothing of the dice, so the stories go on. None after any other. */
export function withRemarks(stories: readonly Story[], before: readonly GameEvent[], now: Position): Story[] {
  if (playOf(before) !== playOf(now.events) || remarksOf(before) === remarksOf(now.events)) return [];
  return stories.flatMap((story) => remarked(story, now) ?? []);
}
