import { msg, str } from '@lit/localize';
import type { Display } from '../../games/code-knacker/card.ts';
import type { Decision, Slip } from '../../games/code-knacker/coach/account.ts';
import type { Outlook } from '../../games/code-knacker/coach/advice.ts';
import { facesOf, type Draft } from '../../games/code-knacker/draft.ts';
import { decimal } from './numbers.ts';
import { facesName, listOf } from './pieces.ts';

/** The simplest "so many in so many" that is within a sixteenth of the chance. */
export function simpleOdds(chance: number): { times: number; of: number } {
  for (let of = 2; of <= 10; of++) {
    const times = Math.round(chance * of);
    if (Math.abs(times / of - chance) <= chance / 16) return { times, of };
  }
  return { times: 1, of: Math.round(1 / chance) };
}

export function riskWords({ bust, safes }: Outlook): string {
  if (bust === 0) return msg('No risk: any roll fits.');
  const { times, of } = simpleOdds(bust);
  if (safes === 0) return msg(str`${times} in ${of} that nothing fits.`);
  return safes === 1
    ? msg(str`${times} in ${of} that you lose this safe.`)
    : msg(str`${times} in ${of} that you lose these safes.`);
}

const GAME_ENDS: Record<NonNullable<Outlook['gameEnd']>, () => string> = {
  won: () => msg('Stop now and you win the game!'),
  shared: () => msg('Stop now and share the win.'),
  lost: () => msg('Stop. You can no longer win.'),
  unknown: () => msg('Stopping ends the game. Are you ahead?'),
};

/** What to do, and why, in a line. */
export function verdictWords({ action, bust, roll, stop, gameEnd, againstMillions }: Outlook): string {
  if (action === 'start') return msg(str`This turn is worth about ${decimal(roll)} million.`);
  if (action === 'done') return msg('That ends your turn.');
  if (gameEnd && (action === 'stop' || gameEnd === 'unknown')) return GAME_ENDS[gameEnd]();
  if (gameEnd === 'lost') return msg('Roll on! Stopping loses the game.');
  if (againstMillions)
    return action === 'roll' ? msg('Roll on: the scores call for it.') : msg('Stop: the scores call for it.');
  if (action === 'stop')
    return stop > 0 ? msg(str`Stop and keep your ${stop} million.`) : msg('Stop: no safe is within reach.');
  if (bust === 0) return msg('Roll on!');
  return stop > 0 ? msg('Roll on: it is worth the risk.') : msg('Roll on: nothing to lose.');
}

export function afterKeepWords({ action, gameEnd }: Outlook): string {
  if (action === 'done') return msg('That ends your turn.');
  if (gameEnd === 'unknown') return msg('Stopping would then end the game.');
  return action === 'stop' ? msg('Then stop.') : msg('Then roll on.');
}

export function keepWords(display: Display, keep: Draft): string {
  const digits = display.flatMap((card, slot) => {
    const faces = facesOf(keep.filter((die) => die.card === slot));
    return card && faces.length > 0 ? msg(str`${facesName(faces)} for safe ${card.code}`) : [];
  });
  const chips = keep.filter(({ face }) => face === 'chip').length;
  if (chips === 0) return listOf(digits);
  return listOf([...digits, chips === 1 ? msg('a chip') : msg(str`${chips} chips`)]);
}

export function decisionWords(display: Display, decision: Decision): string {
  if (typeof decision !== 'string') return msg(str`Set aside ${keepWords(display, decision)}`);
  return decision === 'roll' ? msg('Roll on') : msg('Stop');
}

export function slipTitle({ state, played: { decision } }: Slip): string {
  const turn = state.turns.length + 1;
  if (decision === 'stop') return msg(str`Turn ${turn}: stopped too soon`);
  return decision === 'roll' ? msg(str`Turn ${turn}: rolled on too long`) : msg(str`Turn ${turn}: the dice set aside`);
}
