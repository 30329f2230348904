import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { SavedGame } from '../../app/saved-game.ts';
import './game-log.ts';
import './rule-book.ts';
import './sheet.ts';

/** These open over the table rather than on a screen of their own, so that the camera keeps its hold on the pieces. */
export const logSheet = ({ players, events }: SavedGame): TemplateResult =>
  html`<ck-sheet full heading=${msg('Log of this game')}>
    <ck-game-log .players=${players} .events=${events}></ck-game-log>
  </ck-sheet>`;

export const rulesSheet = (): TemplateResult =>
  html`<ck-sheet full heading=${msg('The rules')}><ck-rule-book></ck-rule-book></ck-sheet>`;
