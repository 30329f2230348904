import type { Code, Row } from './dice.ts';

export const MARKS = ['equal', 'tooHigh', 'tooLow'] as const;
export type Mark = (typeof MARKS)[number];

/** How many white dice of a row are of each kind. It does not say which. */
export type Answer = Record<Mark, number>;

export const NO_MARKS: Answer = { equal: 0, tooHigh: 0, tooLow: 0 };

export function answerTo(row: Row, code: Code): Answer {
  const answer = { ...NO_MARKS };
  code.forEach((hidden, place) => {
    const white = row[place];
    if (white) answer[white === hidden ? 'equal' : white > hidden ? 'tooHigh' : 'tooLow']++;
  });
  return answer;
}

export const sameAnswer = (one: Answer, other: Answer): boolean => MARKS.every((mark) => one[mark] === other[mark]);
