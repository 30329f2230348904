import type { Session } from '../../app/session.ts';
import { playSound, type Sound } from '../../app/sounds.ts';
import { isForced, type State } from '../../games/code-knacker/state.ts';

function momentOf(before: State, after: State): Sound | undefined {
  const turn = after.turns[before.turns.length];
  if (after.phase === 'over') return 'win';
  if (turn && isForced(turn)) return 'forced';
  if (after.loot.flat().length > before.loot.flat().length) return 'cracked';
  return after.phase === 'keep' ? 'roll' : undefined;
}

/** Sounds each step forward that deserves it. Gives back the function that ends this. */
export function soundMoments(session: Session, wanted: () => boolean): () => void {
  let { state, game } = session;
  return session.subscribe(() => {
    const forward = session.game.undo.length > game.undo.length && session.game.events.length > game.events.length;
    const moment = forward ? momentOf(state, session.state) : undefined;
    if (moment && wanted()) playSound(moment);
    ({ state, game } = session);
  });
}
