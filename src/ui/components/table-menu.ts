import { msg, str } from '@lit/localize';
import { html, LitElement, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { BookOpen, Download, House, Lightbulb, LightbulbOff, Scale, ScrollText } from 'lucide';
import { saveRecord } from '../../app/downloads.ts';
import { Guide } from '../../app/guide.ts';
import type { Household } from '../../app/household.ts';
import type { Session } from '../../app/session.ts';
import { icon } from '../art/icon.ts';
import { follow } from '../controllers/while-connected.ts';
import { fire } from '../events.ts';
import { href } from '../routes.ts';
import { base } from '../styles/base.ts';
import { cardCount } from '../words/pieces.ts';
import './camera-controls.ts';
import { cameraItems, type RealTable } from './camera-menu.ts';
import './coach-choice.ts';
import { familyItems } from './family-menu.ts';
import { menuStyles, type MenuItem, type MenuItems } from './menu-parts.ts';
import './preferences.ts';
import './sheet.ts';
import { logSheet, rulesSheet } from './table-sheets.ts';

/** The menu of a running game: family life, the game itself, the camera, and preferences. */
@customElement('ck-table-menu')
export class TableMenu extends LitElement {
  static override styles = [base, menuStyles];

  @property({ attribute: false }) household!: Household;
  @property({ attribute: false }) session!: Session;
  @property({ attribute: false }) table: RealTable | undefined;
  @state() private sheet: ((dismiss: () => void) => unknown) | undefined;

  constructor() {
    super();
    follow(this, () => this.session);
  }

  readonly #dismiss = (): void => fire(this, 'dismiss');

  protected override render(): unknown {
    const { session, household, table } = this;
    if (this.sheet) return this.sheet(this.#dismiss);
    const rolling = session.state.phase !== 'scores-only';
    return html`<ck-sheet heading=${rolling ? msg(str`${cardCount(session.state.pile)} in the pile`) : msg('Menu')}>
      ${this.#group(familyItems(session, household))} ${this.#group(this.#gameItems(rolling))}
      ${table && this.#group(cameraItems(session, household, table))}
      ${table && html`<ck-camera-controls .camera=${table.lookout.camera}></ck-camera-controls>`}
      ${rolling ? html`<ck-coach-choice .household=${household} .players=${session.game.players}></ck-coach-choice>` : nothing}
      <ck-preferences .household=${household}></ck-preferences>
    </ck-sheet>`;
  }

  #gameItems(rolling: boolean): MenuItems {
    const { session } = this;
    const guide = new Guide(this.household);
    return [
      { shape: ScrollText, label: msg('Log of this game'), sheet: () => logSheet(session) },
      { shape: Scale, label: msg('Check this turn'), address: href({ screen: 'referee', id: session.game.id }) },
      { shape: BookOpen, label: msg('The rules'), sheet: rulesSheet },
      rolling && {
        shape: guide.on ? LightbulbOff : Lightbulb,
        label: guide.on ? msg('Guide off') : msg('Start the guide'),
        act: () => guide.turn(!guide.on),
      },
      { shape: Download, label: msg('Export the game'), act: () => saveRecord(session.game) },
      { shape: House, label: msg('Leave for now'), address: href({ screen: 'home' }) },
    ];
  }

  #group(items: MenuItems): unknown {
    return html`<div class="items">${items.map((item) => (item ? this.#item(item) : nothing))}</div>`;
  }

  #item(item: MenuItem): unknown {
    const face = html`${icon(item.shape)} <span class="name">${item.label}</span>`;
    if ('address' in item) return html`<a class="button steel" href=${item.address}>${face}</a>`;
    const onClick = (): void => {
      if ('sheet' in item) return void (this.sheet = item.sheet);
      this.#dismiss();
      item.act();
    };
    return html`<button class="steel" ?disabled=${item.disabled} @click=${onClick}>${face}</button>`;
  }
}
