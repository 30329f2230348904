import type { Settings } from '../../app/household.ts';
import type { Session } from '../../app/session.ts';
import { playSound, type Sound } from '../../app/sounds.ts';
import { canSpeak, hush, say } from '../../app/speech.ts';
import { isForced, type State } from '../../games/code-knacker/state.ts';
import { spoken } from '../words/spoken.ts';

function soundOf(before: State, after: State): Sound | undefined {
  if (after.phase === 'over') return 'win';
  if (after.turns.slice(before.turns.length).some(isForced)) return 'forced';
  if (after.loot.flat().length > before.loot.flat().length) return 'cracked';
  return after.phase === 'keep' ? 'roll' : undefined;
}

/**
 * Speaks or sounds each step forward that deserves it, and gives its words to `show` for screen readers. Gives back
 * the function that ends this.
 */
export function announceMoments(session: Session, settings: () => Settings, show: (words: string) => void): () => void {
  let [last, steps] = [session.state, session.game.undo.length];
  const end = session.subscribe(() => {
    const { state, game } = session;
    const [before, undone] = [last, game.undo.length < steps];
    [last, steps] = [state, game.undo.length];
    if (undone) {
      hush();
      return show('');
    }
    const announcement = spoken(before, state, game.players);
    const words = `${announcement.news} ${announcement.next}`.trim();
    if (!words) return;
    show(words);
    const sound = soundOf(before, state);
    if (settings().speech && canSpeak()) say(announcement);
    else if (settings().sound && sound) playSound(sound);
  });
  return () => {
    end();
    hush();
  };
}
