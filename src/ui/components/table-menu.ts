import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import {
  BookOpen,
  Camera,
  CameraOff,
  CheckCheck,
  Download,
  House,
  ImageDown,
  ImageUp,
  Lightbulb,
  LightbulbOff,
  ListOrdered,
  Maximize2,
  Scale,
  ScrollText,
  SquareDashed,
  type IconNode,
} from 'lucide';
import { saveRecord } from '../../app/downloads.ts';
import { Guide } from '../../app/guide.ts';
import type { Household } from '../../app/household.ts';
import type { Lookout } from '../../app/lookout.ts';
import type { Session } from '../../app/session.ts';
import type { Umpire } from '../../app/umpire.ts';
import { icon } from '../art/icon.ts';
import { follow } from '../controllers/while-connected.ts';
import { fire } from '../events.ts';
import { href } from '../routes.ts';
import { base } from '../styles/base.ts';
import { cardCount } from '../words/pieces.ts';
import './camera-controls.ts';
import './coach-choice.ts';
import { choosePhoto } from './parts.ts';
import './preferences.ts';
import './rolling-area.ts';
import './sheet.ts';
import './table-is-right.ts';
import { logSheet, rulesSheet } from './table-sheets.ts';

@customElement('ck-table-menu')
export class TableMenu extends LitElement {
  static override styles = [
    base,
    css`
      .actions {
        display: grid;
        grid-template-columns: 1fr 1fr;
        gap: 8px;
        margin-bottom: 8px;
      }
      .actions .steel {
        justify-content: start;
        padding: 2px 10px;
        font-size: 0.9rem;
        text-align: left;
      }
    `,
  ];

  @property({ attribute: false }) household!: Household;
  @property({ attribute: false }) session!: Session;
  @property({ attribute: false }) lookout!: Lookout;
  @property({ attribute: false }) umpire!: Umpire;
  @state() private page: 'log' | 'rules' | 'table' | 'area' | undefined;

  constructor() {
    super();
    follow(this, () => this.session);
  }

  protected override render(): unknown {
    const { session, lookout } = this;
    if (this.page) return this.#page(this.page);
    const guide = new Guide(this.household);
    const live = lookout.camera.status === 'on';
    const action = (shape: IconNode, label: string, act: () => unknown): unknown => {
      const onClick = (): void => {
        fire(this, 'dismiss');
        act();
      };
      return html`<button class="steel" @click=${onClick}>${icon(shape)} ${label}</button>`;
    };
    return html`<ck-sheet heading=${msg(str`${cardCount(session.state.pile)} in the pile`)}>
      <div class="actions">
        <button class="steel" @click=${() => (this.page = 'log')}>
          ${icon(ScrollText)} ${msg('Log of this game')}
        </button>
        <a class="button steel" href=${href({ screen: 'referee', id: session.game.id })}
          >${icon(Scale)} ${msg('Check this turn')}</a
        >
        <button class="steel" @click=${() => (this.page = 'rules')}>${icon(BookOpen)} ${msg('The rules')}</button>
        <button class="steel" @click=${() => (this.page = 'table')}>
          ${icon(CheckCheck)} ${msg('The table is right')}
        </button>
        ${action(Maximize2, msg('Large view'), () => fire(this, 'large'))}
        ${live && lookout.follower.table ? html`<button class="steel" @click=${() => (this.page = 'area')}>${icon(SquareDashed)} ${msg('Rolling area')}</button>` : nothing}
        ${guide.on ? action(LightbulbOff, msg('Guide off'), () => guide.turn(false)) : action(Lightbulb, msg('Start the guide'), () => guide.turn(true))}
        ${live ? action(CameraOff, msg('Camera off'), () => this.#useCamera(false)) : action(Camera, msg('Camera on'), () => this.#useCamera(true))}
        ${action(ImageUp, msg('Use a photo'), () => choosePhoto((file) => lookout.readPhoto(file)))}
        ${action(ListOrdered, msg('Scores only'), () => session.play({ kind: 'scores-only' }))}
        ${lookout.follower.table ? action(ImageDown, msg('Save this picture'), () => this.umpire.evidence.savePicture(session.state.display)) : nothing}
        ${action(Download, msg('Export the game'), () => saveRecord(session.game))}
        <a class="button steel" href=${href({ screen: 'home' })}>${icon(House)} ${msg('Leave for now')}</a>
      </div>
      <ck-coach-choice .household=${this.household} .players=${session.game.players}></ck-coach-choice>
      <ck-camera-controls .camera=${lookout.camera}></ck-camera-controls>
      <ck-preferences .household=${this.household}></ck-preferences>
    </ck-sheet>`;
  }

  #page(page: NonNullable<TableMenu['page']>): unknown {
    const dismiss = (): void => fire(this, 'dismiss');
    switch (page) {
      case 'log':
        return logSheet(this.session);
      case 'rules':
        return rulesSheet();
      case 'table':
        return html`<ck-table-is-right
          .session=${this.session}
          .seen=${this.umpire.tableAsSeen}
          @dismiss=${dismiss}
        ></ck-table-is-right>`;
      case 'area':
        return html`<ck-rolling-area .lookout=${this.lookout} @dismiss=${dismiss}></ck-rolling-area>`;
    }
  }

  #useCamera(camera: boolean): void {
    this.household.change({ camera });
    if (camera) void this.lookout.watch();
    else this.lookout.stop();
  }
}
