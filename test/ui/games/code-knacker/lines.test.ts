import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../../src/core/languages.ts';
import { TIPS } from '../../../../src/games/code-knacker/learn/tips.ts';
import { adviceText, feedTrouble } from '../../../../src/ui/camera/words.ts';
import { coveringText } from '../../../../src/ui/games/code-knacker/camera/covering-words.ts';
import {
  mismatchText,
  questionText,
  revisionText,
} from '../../../../src/ui/games/code-knacker/camera/question-words.ts';
import { tipText } from '../../../../src/ui/games/code-knacker/learn/words/tips.ts';
import { mostUrgent } from '../../../../src/ui/games/code-knacker/table/host/line.ts';
import { afterTheEnd, endHeadline, whatNext } from '../../../../src/ui/games/code-knacker/table/words/turn.ts';
import { keep, OPENING, play, reveal, roll, stop } from '../../../support/games/play.ts';
import { startInEnglish, useLanguage } from '../../../support/language.ts';

startInEnglish();

const ONE = [...OPENING, roll('22544'), keep('2@10', '2@11', '5@12')];
const TWO = [
  reveal('111'),
  reveal('225'),
  reveal('333'),
  roll('111cc'),
  keep('1@00', '1@01', '1@02', 'c', 'c'),
  ...ONE.slice(3),
];
const ENDS = {
  won: [...ONE, stop],
  lost: [...ONE, roll('44')],
  wonTwo: [...TWO, stop],
  lostTwo: [...TWO, roll('44')],
  wonAndRefilled: [...ONE, stop, reveal('311')],
  nothingFits: [...OPENING, roll('44444')],
  stopped: [...OPENING, roll('24444'), keep('2@10'), stop],
  outOfDice: [...OPENING, roll('3312c'), keep('3@00', '3@21', '1@01', '2@10', 'c')],
};

const ending = (state) => `${endHeadline(state.turns[0], state, 'Mia')} ${afterTheEnd(state.turns[0], state, 'Tom')}`;

function endings() {
  const states = Object.values(ENDS).flatMap((events) => [play(events), play(events, 1)]);
  return states.flatMap((state) => [state, { ...state, secretTotals: true }, { ...state, lastTurn: true }]).map(ending);
}

function instructions() {
  const games = [[], OPENING, [...OPENING, roll('c4444')], ONE.slice(0, -1), ONE, TWO.slice(0, 5)];
  return games.flatMap((events) => [true, false].map((watching) => whatNext(play(events), [], 'Mia', watching)));
}

function fromTheCamera() {
  const safe = { code: '225', value: 2 };
  const about = {
    faces: [1, 2, 3, 4],
    card: safe,
    safe,
    markers: [{ code: '225', face: 2 }],
    ...safe,
    seen: 3,
    expected: 4,
  };
  const kinds = (text, names, more) => names.split(' ').map((kind) => text({ kind, ...about, ...more }, ['Mia']));
  const feed = (camera, reader, photoFault) => ({ camera: { status: camera }, reader: { status: reader }, photoFault });
  return [
    ...kinds(questionText, 'roll missing-die card won-or-lost who-won whose-turn new-turn pile game-over safes'),
    ...kinds(mismatchText, 'stray-marker missing-marker dice-count card-gone card-unseen'),
    ...kinds(mismatchText, 'card-unseen', { code: undefined }),
    ...kinds(revisionText, 'faces score turn card missed-roll no-roll', { is: [1], was: [2], player: 0 }),
    coveringText('remote', 1),
    ...['black', 'too-dark', 'glare', 'cut-off', 'too-far', 'too-steep', 'too-close', 'unread-die'].map(adviceText),
    ...['asleep', 'refused', 'missing', 'insecure', 'failed'].map((status) => feedTrouble(feed(status))),
    feedTrouble(feed('on', 'failed')),
    ...['not-a-picture', 'heic', 'cut-off', 'too-large'].map((fault) => feedTrouble(feed('off', 'ready', fault))),
  ];
}

test.each(LANGUAGES)('no line at the table has more than twelve words, in %s', async (language) => {
  await useLanguage(language);
  const tips = TIPS.flatMap((id) => [true, false].map((onScreen) => tipText({ id, rolled: [2] }, onScreen, 'Mia')));
  const lines = [...tips, ...instructions(), ...endings(), ...fromTheCamera()];
  expect(lines.filter((line) => line.split(/\s+/).length > 12)).toEqual([]);
});

test('a turn’s end says who won what, and the one thing to do next', () => {
  expect(ending(play(ENDS.won))).toBe('Mia wins 2 million! Take 225, and turn up a new card.');
  expect(ending({ ...play(ENDS.won), secretTotals: true })).toBe(
    'Mia wins 1 card! Take 225 face down, and replace it.',
  );
  expect(ending(play(ENDS.wonAndRefilled))).toBe('Mia wins 2 million! Tom, roll all five dice.');
  expect(ending(play(ENDS.lostTwo))).toBe('Forced end for Mia! Cracked safes go under the pile. Replace them.');
  expect(ending(play(ENDS.stopped, 1))).toBe('Mia stops. Discard the top card of the pile.');
});

test('nothing hides a question or a disagreement, and the plain instruction hides nothing', () => {
  const others = ['revision', 'trouble', 'news', 'rival', 'camera', 'tip', 'chore', 'coach'];
  const winner = (...speakers) => mostUrgent([undefined, ...speakers.map((from) => ({ from }))]).from;
  expect(winner(...others, 'mismatch', 'question')).toBe('question');
  expect(winner(...others, 'mismatch')).toBe('mismatch');
  expect(others.map((other) => winner('instruction', other))).toEqual(others);
});
