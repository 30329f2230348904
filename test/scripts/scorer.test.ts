import { expect, test } from 'vitest';
import { score } from '../../scripts/scorer.ts';
import { CARDS, moved, reading, seenDice } from '../support/seen.ts';

const labels = { file: 'a.jpg', dice: seenDice('126'), cards: CARDS, ignore: [[0, 0, 100, 100]] };
const scored = (seen) => score([labels], new Map([['a.jpg', seen]]));

test('a six and a chip are alike, and ignored spots may hold anything', () => {
  expect(scored(reading([...seenDice('12c'), ...seenDice('4', 10, 10)]))).toMatchObject({
    failed: [],
    dice: { right: 3 },
    cards: { right: 3 },
  });
});

test.each([
  ['a wrong face', reading(seenDice('136')), { dice: { right: 2, sureButWrong: 1 } }],
  ['a missed die', reading(seenDice('12')), { dice: { right: 2, sureButWrong: 0 } }],
  ['an invented die', reading(seenDice('1265')), { dice: { right: 3, sureButWrong: 1 } }],
  [
    'highlights beside their digits',
    { ...moved(reading(), 50, 0), dice: labels.dice },
    { cards: { right: 0, sureButWrong: 3 } },
  ],
  ['no reading', {}, { dice: { right: 0 } }],
])('%s fails the photo', (_, seen, tallies) => {
  expect(scored(seen)).toMatchObject({ ...tallies, failed: ['a.jpg'] });
});
