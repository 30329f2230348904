import { pickDie, type Draft } from './draft.ts';
import type { State } from './state.ts';

/** As many dice of the roll as can be set aside together. */
export const pickAll = (state: State): Draft =>
  state.rolled.reduce<Draft>((draft, face) => pickDie(state, draft, face) ?? draft, []);
