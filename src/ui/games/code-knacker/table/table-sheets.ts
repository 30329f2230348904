import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { KnackerSession } from '#app/games/code-knacker/session.ts';
import '#ui/kit/sheet.ts';
import '../learn/rule-book.ts';
import '../result/game-log.ts';

/** These open over the table rather than on a screen of their own, so that the camera keeps its hold on the pieces. */
export function logSheet(session: KnackerSession, above?: unknown): TemplateResult {
  const { players, events } = session.game;
  return html`<ck-sheet full heading=${msg('Log of this game')}>
    ${above}<ck-game-log .players=${players} .events=${events}></ck-game-log>
  </ck-sheet>`;
}

export const rulesSheet = (): TemplateResult =>
  html`<ck-sheet full heading=${msg('The rules')}><ck-rule-book></ck-rule-book></ck-sheet>`;
