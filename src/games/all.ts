import type { AnyGame } from '../core/game.ts';
import { codeKnacker } from './code-knacker/game.ts';

export const games: AnyGame[] = [codeKnacker];
