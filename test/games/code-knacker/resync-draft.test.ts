import { expect, test } from 'vitest';
import { invented } from '../../../src/games/code-knacker/card.ts';
import { asItStands } from '../../../src/games/code-knacker/follow/table-is-right.ts';
import { afterMove } from '../../../src/games/code-knacker/moves.ts';
import {
  pileIn,
  resyncDraft,
  resyncMove,
  unreadSlot,
  withCard,
  withGone,
  withPile,
  withPlayer,
  withUnseenWin,
} from '../../../src/games/code-knacker/resync-draft.ts';
import { OPENING, play } from '../../support/play.ts';

const opened = (seats = 2) => resyncDraft(asItStands({ state: play(OPENING, seats), events: OPENING, draft: [] }));
const outcome = (draft, seats = 2) =>
  play(afterMove({ events: OPENING, draft: [] }, resyncMove(draft, OPENING)).events, seats);

test('a card typed in place of another asks who won the old one, and that win comes off the pile', () => {
  const typed = withCard(opened(), 1, invented('411'), true);
  expect(typed.gone).toMatchObject([{ code: '225', value: 2 }]);
  expect(outcome(typed)).toMatchObject({ loot: [[], []], pile: 19 });
  const won = withPlayer(withGone(typed, 0, { winner: 0 }), 1);
  expect(outcome(won)).toMatchObject({ loot: [[2], []], pile: 18, player: 1, display: [{}, { code: '411' }, {}] });
});

test.each([
  ['a digit is corrected', withCard(opened(), 1, invented('224'), false), 0],
  ['the same card is typed again', withCard(opened(), 1, invented('225'), true), 0],
  [
    'a mistyped card is typed again',
    withCard(withCard(opened(), 1, invented('411'), true), 1, invented('412'), true),
    1,
  ],
])('no further card is gone when %s', (_, draft, gone) => {
  expect(draft.gone).toHaveLength(gone);
});

test('a card that came and went unseen counts for the player whose turn it is', () => {
  expect(outcome(withGone(withUnseenWin(opened()), 0, { value: 5 }))).toMatchObject({ loot: [[5], []], pile: 18 });
});

test('a solo pile stays between nothing and all the cards that are left', () => {
  let draft = withPile(opened(1), 1);
  expect(pileIn(draft)).toBe(19);
  for (let tap = 0; tap < 25; tap++) draft = withPile(draft, -1);
  expect(pileIn(draft)).toBe(0);
  expect(outcome(withPile(draft, 1), 1)).toMatchObject({ pile: 1, discarded: 18 });
});

test('a card with a digit unknown has to be read first', () => {
  expect([unreadSlot(opened()), unreadSlot(withCard(opened(), 0, invented('3x52'), false))]).toEqual([undefined, 0]);
});
