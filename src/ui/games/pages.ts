import { nothing, type ReactiveControllerHost } from 'lit';
import { html, unsafeStatic } from 'lit/static-html.js';
import type { Companion } from '../../app/companion.ts';
import type { AnySession } from '../../app/session.ts';

/** The page `x` of the game `g` is the element `ck-g-x`, from `g/x-page.ts`. It loads when it is first shown. */
const PAGES = import.meta.glob('./*/*-page.ts');

export const hasPage = (game: string, page: string): boolean => `./${game}/${page}-page.ts` in PAGES;

export function gamePage(
  host: ReactiveControllerHost & { companion: Companion },
  game: string,
  page: string,
  session?: AnySession,
): unknown {
  const name = `ck-${game}-${page}`;
  if (!customElements.get(name)) {
    void PAGES[`./${game}/${page}-page.ts`]?.().then(() => host.requestUpdate());
    return nothing;
  }
  const tag = unsafeStatic(name);
  // eslint-disable-next-line lit/binding-positions, lit/no-invalid-html -- The tag is static.
  return html`<${tag} .companion=${host.companion} .session=${session}></${tag}>`;
}
