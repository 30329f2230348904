import type { Game } from '../core/game.ts';
import { codeKnacker } from './code-knacker/game.ts';

export const games: Game<unknown, unknown>[] = [codeKnacker];
