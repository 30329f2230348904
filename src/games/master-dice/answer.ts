import type { Code, Row } from './dice.ts';

export const MARKS = ['equal', 'tooHigh', 'tooLow'] as const;
export type Mark = (typeof MARKS)[number];

/** How many white dice of a row are of each kind. It does not say which. */
export type Answer = Record<Mark, number>;

export const NO_MARKS: Answer = { equal: 0, tooHigh: 0, tooLow: 0 };

export function answerTo(row: Row, code: Code): Answer {
  const answer = { equal: 0, tooHigh: 0, tooLow: 0 };
  // A plain loop, since one hint asks this a quarter of a million times.
  for (let place = 0; place < code.length; place++) {
    const white = row[place];
    const hidden = code[place];
    if (!white || !hidden) continue;
    if (white === hidden) answer.equal++;
    else if (white > hidden) answer.tooHigh++;
    else answer.tooLow++;
  }
  return answer;
}

export const sameAnswer = (one: Answer, other: Answer): boolean => MARKS.every((mark) => one[mark] === other[mark]);
