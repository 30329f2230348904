import type { AnyGame } from '../core/game.ts';
import { code } from './code/game.ts';
import { codeKnacker } from './code-knacker/game.ts';
import { masterDice } from './master-dice/game.ts';

export const games: AnyGame[] = [codeKnacker, masterDice, code];
