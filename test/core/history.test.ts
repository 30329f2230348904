import fc from 'fast-check';
import { expect, test } from 'vitest';
import { redo, withMove, undo } from '../../src/core/history.ts';

const EMPTY = { events: [], draft: 0, undo: [], redo: [] };
const progress = fc.record({ events: fc.array(fc.nat(2), { maxLength: 6 }), draft: fc.nat(3) });

test('undo goes back through every step, and redo forward again', () => {
  fc.assert(
    fc.property(fc.array(progress), (steps) => {
      let history = steps.reduce((before, next, label) => withMove(before, next, label), EMPTY);
      for (const [label, expected] of [...steps.entries()].reverse()) {
        expect(history).toMatchObject({ ...expected });
        expect(history.undo.at(-1).label).toBe(label);
        history = undo(history);
      }
      expect(undo(history)).toMatchObject({ events: [], draft: 0 });
      for (const expected of steps) expect((history = redo(history))).toMatchObject({ ...expected });
    }),
    { seed: 1 },
  );
});

test('a new step leaves nothing to redo', () => {
  const undone = undo(withMove(EMPTY, { events: [1], draft: 0 }, 'first'));
  expect(withMove(undone, { events: [2], draft: 0 }, 'second').redo).toEqual([]);
});
