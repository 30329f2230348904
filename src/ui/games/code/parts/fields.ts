import { css } from 'lit';

export const fieldStyles = css`
  input[type='text'] {
    width: 100%;
    min-height: var(--tap);
    padding: 0 12px;
    border: 1px solid var(--quiet);
    border-radius: var(--radius);
    background: var(--wall);
  }
  input[type='checkbox'] {
    flex: none;
    width: 26px;
    height: 26px;
    accent-color: var(--accent);
  }
  label.row {
    min-height: var(--tap);
  }
`;
