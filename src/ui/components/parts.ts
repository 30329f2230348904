import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { ArrowLeft, type IconNode } from 'lucide';
import { isNobody } from '../../core/players.ts';
import { icon } from '../art/icon.ts';
import { href, type Route } from '../routes.ts';

export const iconButton = (shape: IconNode, label: string, onClick: () => unknown): TemplateResult =>
  html`<button aria-label=${label} title=${label} @click=${onClick}>${icon(shape)}</button>`;

export const titleBar = (title: string, back: Route = { screen: 'home' }, extra?: unknown): TemplateResult =>
  html`<header>
    <a class="button" href=${href(back)} aria-label=${msg('Back')}>${icon(ArrowLeft)}</a>
    <h1 class="grow">${title}</h1>
    ${extra}
  </header>`;

const initial = (name: string): string => Array.from(name)[0]?.toUpperCase() ?? '';

/** A number or an initial, with a second letter for Mama beside Mia. */
function signOf(name: string, table: readonly string[]): string {
  const number = isNobody(name) && /\d+/.exec(name)?.[0];
  const shared = table.some((other) => other !== name && !isNobody(other) && initial(other) === initial(name));
  return number || initial(name) + (shared ? (Array.from(name)[1] ?? '') : '');
}

/** A player's colour, with a sign so that colour is not the only signal. Where it stands alone, give it the `table`. */
export const badge = (paint: string, name: string, table: readonly string[] = []): TemplateResult =>
  html`<span class="seat ${paint}" aria-hidden="true" data-sign=${signOf(name, table)}></span>`;

export const seatBadge = (seat: number, name: string, table?: readonly string[]): TemplateResult =>
  badge(`seat-${seat}`, name, table);
