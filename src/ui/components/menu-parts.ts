import { css } from 'lit';
import type { IconNode } from 'lucide';

/** A button of the game's menu. It acts and closes the menu, opens a sheet in its place, or is a link. */
export type MenuItem = { shape: IconNode; label: string; disabled?: boolean } & (
  { act: () => unknown } | { sheet: (dismiss: () => void) => unknown } | { address: string }
);

/** What does not apply to the game is `false`. */
export type MenuItems = (MenuItem | false)[];

export const menuStyles = css`
  .items {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(7.5rem, 40%), 1fr));
    gap: 6px;
    padding-bottom: 8px;
    border-bottom: 1px solid var(--steel);
  }
  .items .steel {
    justify-content: start;
    padding: 2px 10px;
    font-size: 0.9rem;
    text-align: left;
  }
  .name {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .ask {
    padding: 0 6px 6px;
  }
`;
