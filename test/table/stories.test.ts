import { expect, test } from 'vitest';
import { afterAnswer, answerFor } from '../../src/games/code-knacker/follow/answers.ts';
import { possibleKeeps } from '../../src/games/code-knacker/follow/keeps.ts';
import { withRemarks } from '../../src/games/code-knacker/follow/remarks.ts';
import { rereadIn } from '../../src/games/code-knacker/follow/rereads.ts';
import { advance, evidenceOf } from '../../src/games/code-knacker/follow/stories.ts';
import { strangeCards } from '../../src/games/code-knacker/follow/sequels.ts';
import { stepsOf, told } from '../../src/games/code-knacker/follow/story.ts';
import { eventsOf, firstStory } from '../../src/games/code-knacker/follow/taps.ts';
import { faces, keep, OPENING, play, roll, stop } from '../support/play.ts';
import { seenCard } from '../support/seen.ts';
import { reading, seenDice } from '../support/seen.ts';

const storyOf = (events) => firstStory({ events, state: play(events), draft: [] }, { dice: [], now: 0 });
const seen = (events, text, ...ids) => told(storyOf(events), roll(text), 0, { dice: ids.map((id) => ({ id })) });

const ALL_FIVE = [...OPENING, roll('223cc'), keep('2@10', '2@11', '3@00', 'c', 'c')];
const STORIES = {
  'a fresh five': seen(ALL_FIVE, '13455', 1, 2, 3, 4, 5),
  'a new turn': seen([...ALL_FIVE, stop], '13455', 1, 2, 3, 4, 5),
  'other dice': seen(ALL_FIVE, '13455', 1, 2, 3, 4, 6),
  'no roll': storyOf(ALL_FIVE),
};

test.each([
  ['roll', ['a new turn', 'a fresh five']],
  ['turn', ['a new turn']],
])('an answer about the %s leaves %j', (about, left) => {
  const weighed = Object.values(STORIES).map((story, surprise) => ({ story, surprise }));
  const kept = afterAnswer(weighed, answerFor(STORIES['a new turn'], about));
  expect(kept.map(({ story }) => story.state)).toEqual(left.map((name) => STORIES[name].state));
});

test('a marker that lay there before a roll speaks against a die of that roll being set aside for it', () => {
  const story = { ...storyOf([...OPENING, roll('24444')]), paid: { stray: [{ card: 1, digit: 0 }] } };
  const surprise = (die) => possibleKeeps(story, keep(die).dice)[0].surprise;
  expect(surprise('2@10')).toBeGreaterThan(surprise('2@11'));
});

test.each([
  ['in another order', 'c4422', undefined],
  ['with one other face', '2245c', { was: [4], is: [5], roll: 0 }],
  ['with two other faces', '2255c', { was: [4, 4], is: [5, 5], roll: 0 }],
])('an entered roll that is told anew %s is announced as %j', (_, text, reread) => {
  const rolls = stepsOf(storyOf([...OPENING, roll(text)])).slice(-1);
  expect(rereadIn(rolls, [...OPENING, roll('2244c')])).toEqual(reread);
});

test.each([
  ['24', { was: ['chip', 1], is: [4], roll: 1 }],
  ['21', undefined],
])('a roll of three that is told anew as %s is announced as %j', (text, reread) => {
  const first = [...OPENING, roll('2244c')];
  const rolls = stepsOf(storyOf([...first, keep('2@10', '2@11', 'c'), roll(text)])).filter(
    ({ event }) => event.type === 'roll',
  );
  expect(rereadIn(rolls, [...first, keep('2@10', 'c'), roll('c21')])).toEqual(reread);
});

test('a tap about the players drops the stories that have counted the turns otherwise', () => {
  const stories = [STORIES['a fresh five'], STORIES['a new turn']].map((story) => told(story, keep('1@01')));
  const before = [...ALL_FIVE, roll('13455'), keep('1@01')];
  const events = [...before, { type: 'hand-over', player: 1 }];
  expect(withRemarks(stories, before, { events, state: play(events) }).map(eventsOf)).toEqual([events]);
});

test('a story that could take new dice for pushed ones does not crowd out one in which they can only be a roll', () => {
  const dice = seenDice('1235c').map((die, id) => ({ ...die, id, since: 9000, thrown: true }));
  const table = { ...reading(dice), now: 9000, since: 9000, settled: true, hands: [], lastThrow: 9000 };
  const likely = storyOf([...OPENING, roll('44444')]);
  const unlikely = { ...likely, faces: faces('1235c'), surprise: 3 };
  const best = (stories) => advance(stories, evidenceOf(table, []), true)[0].story.surprise;
  expect(best([likely, unlikely])).toBe(best([likely]));
});

test('a new card speaks against a story in which the game is over', () => {
  const story = storyOf([...OPENING, roll('22544'), keep('2@10', '2@11', '5@12'), stop]);
  const evidence = { cardsFor: () => ({ strangers: [seenCard('411', 2, 500)] }) };
  const over = { ...story, state: { ...story.state, phase: 'over' } };
  expect([strangeCards(story, evidence), strangeCards(over, evidence)]).toEqual([0, 1]);
});
