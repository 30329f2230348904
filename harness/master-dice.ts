import type { Chance } from '../src/core/chance.ts';
import { answerTo } from '../src/games/master-dice/answer.ts';
import { diceToRoll, prize, stockOf, type Attempt, type Board } from '../src/games/master-dice/board.ts';
import { COLOURS, rollDice, sameDice, type Face, type Row } from '../src/games/master-dice/dice.ts';
import { hintFor } from '../src/games/master-dice/help/hint.ts';

export type Placer = (board: Board, rolled: Face[]) => Row | undefined;

/** The points of one round, for a breaker who places as told, and deduces and solves as the help does. */
export function playRound(luck: Chance, placer: Placer): number {
  const secret = rollDice(COLOURS.length, luck);
  const board: Attempt[] = [];
  for (;;) {
    const { solution } = hintFor(board, []);
    if (solution) return sameDice(solution, secret) ? prize(stockOf(board)) : 0;
    const rolled = rollDice(diceToRoll(stockOf(board)), luck);
    const row = placer(board, rolled);
    if (!row) throw new Error(`No placing for ${rolled.join()}`);
    board.push({ rolled, row, answer: answerTo(row, secret) });
  }
}
