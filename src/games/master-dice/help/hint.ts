import { diceToRoll, stockOf, type Board } from '../board.ts';
import type { Code, Face, Row } from '../dice.ts';
import { codesLeft, valuesLeft } from './deduction.ts';
import { goodPlacing } from './placing.ts';

export interface Hint {
  codes: number;
  /** For each colour. */
  values: Face[][];
  /** For the roll, if there is one. */
  placing?: Row;
  /** A code to solve with, if now is the time. */
  solution?: Code;
}

/**
 * The help is given only what lies open on the table, so the secret cannot sway it.
 *
 * Guessing early never pays. At least two faces of one die tell any two codes apart, so another attempt raises the
 * chance of being right by a third or more, and it costs 6 of at least 26 points.
 */
export function hintFor(board: Board, rolled: readonly Face[]): Hint {
  const [codes, stock] = [codesLeft(board), stockOf(board)];
  const known = { codes: codes.length, values: valuesLeft(codes) };
  if (rolled.length > 0) return { ...known, placing: goodPlacing(codes, stock, rolled) };
  return codes.length === 1 || diceToRoll(stock) === 0 ? { ...known, solution: codes[0] } : known;
}
