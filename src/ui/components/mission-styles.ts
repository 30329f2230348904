import { css } from 'lit';
import { SIDEWAYS } from '../styles/base.ts';

export const missionStyles = css`
  :host {
    display: grid;
    grid-template: 'talk' 1fr 'table' auto 'buttons' auto / minmax(0, 1fr);
    gap: 8px;
  }
  .table {
    display: grid;
    grid-area: table;
    gap: 8px;
    align-content: end;
  }
  .talk {
    display: grid;
    grid-area: talk;
  }
  .buttons {
    grid-area: buttons;
  }
  .buttons button {
    min-height: 54px;
    font-size: 1.1rem;
  }
  .panel {
    display: grid;
    gap: 0.5em;
    align-content: center;
    padding: 6px 14px;
    border: 2px solid var(--steel);
    font-size: clamp(0.95rem, 2.7vh, 1.35rem);
    line-height: 1.25;
    animation: speak calc(var(--motion) * 0.3s) ease-out;
  }
  .task {
    color: var(--accent);
    font-weight: 700;
  }
  .slipped {
    border-color: var(--alarm);
  }
  .slipped > :first-child {
    color: var(--alarm);
  }
  .solved {
    border-color: var(--gold-text);
  }
  .solved .task {
    color: var(--gold-text);
    font-size: 1.2em;
  }
  .solved svg {
    fill: var(--gold);
    animation: twirl calc(var(--motion) * 0.8s) ease-out;
  }
  @keyframes speak {
    from {
      scale: 0.96;
      opacity: 0.3;
    }
  }
  @keyframes twirl {
    from {
      rotate: -1turn;
      scale: 3;
    }
  }
  @media ${SIDEWAYS} {
    :host {
      grid-template: 'table talk' 1fr 'table buttons' auto / minmax(340px, 1fr) minmax(0, 1fr);
    }
    .table {
      gap: 4px;
      align-content: center;
    }
  }
`;
