import { msg } from '@lit/localize';
import { css, html, nothing, type TemplateResult } from 'lit';
import { Gavel } from 'lucide';
import type { Card } from '../../../../games/code/cards.ts';
import { icon } from '../../../art/icon.ts';
import { cardPicture } from '../art.ts';
import type { RuleText } from '../words/rules.ts';
import { cardRow } from './cards.ts';

export const rulePanel = ({ title, text, rulings = [], example }: RuleText, card?: Card): TemplateResult =>
  html`<section class="panel stack">
    <h2 class="row">${card ? cardPicture(card) : nothing} ${title}</h2>
    ${text.map((sentence) => html`<p>${sentence}</p>`)}
    ${
      example &&
      html`<figure class="stack">
        <div class="cards groups">${example.groups.map(cardRow)}</div>
        <figcaption class="quiet">${example.caption}</figcaption>
      </figure>`
    }
    ${rulings.map((ruling) => html`<p class="ruling"><b>${icon(Gavel, 16)} ${msg('Our ruling:')}</b> ${ruling}</p>`)}
  </section>`;

export const ruleStyles = css`
  section {
    --card: 42px;
  }
  figure.stack {
    margin: 0;
    padding: 8px;
    border-radius: var(--radius);
    background: var(--wall);
  }
  .cards.groups {
    column-gap: 24px;
  }
  .ruling {
    padding-left: 8px;
    border-left: 3px solid var(--gold-text);
    font-size: 0.9rem;
  }
  .ruling b {
    color: var(--gold-text);
  }
  .ruling svg {
    vertical-align: -2px;
  }
`;
