import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { Camera, Check, Grid3x3, Keyboard, Menu, type IconNode } from 'lucide';
import { Guide } from '../../app/guide.ts';
import { HiddenPiece } from '../../app/hidden-piece.ts';
import type { Session } from '../../app/session.ts';
import { Umpire } from '../../app/umpire.ts';
import { afterDraft, placesOf, type Draft } from '../../games/code-knacker/draft.ts';
import type { TipId } from '../../games/code-knacker/tips.ts';
import { topicOfRule } from '../../games/code-knacker/topics.ts';
import { icon } from '../art/icon.ts';
import type { CardDisplay } from '../components/card-display.ts';
import '../components/card-display.ts';
import '../components/coach.ts';
import '../components/dice-tray.ts';
import '../components/guide-tip.ts';
import '../components/large-view.ts';
import { choosePhoto, iconButton } from '../components/parts.ts';
import '../components/score-strip.ts';
import { isSheetOpen } from '../components/sheet.ts';
import '../components/table-menu.ts';
import '../components/table-question.ts';
import '../components/table-stage.ts';
import '../components/undo-buttons.ts';
import '../components/why.ts';
import { callOutQuestions } from '../controllers/call-out.ts';
import { follow, whileConnected } from '../controllers/while-connected.ts';
import { base, SIDEWAYS } from '../styles/base.ts';
import { stopLabel, whatNext } from '../words/turn.ts';
import { CameraScreen } from './screen.ts';

/** One screen carries a whole turn, without scrolling. */
@customElement('ck-table')
export class TableScreen extends CameraScreen {
  static override styles = [
    base,
    css`
      main {
        --cell: clamp(48px, 6.8dvh, 64px);
        display: grid;
        gap: 4px;
        height: 100%;
        max-width: 640px;
        margin: auto;
        padding: 2px 6px 8px;
        grid-template: 'top' auto 'stage' minmax(0, 1fr) 'cards' auto 'dice' auto 'next' auto 'buttons' auto / minmax(
            0,
            1fr
          );
      }
      header {
        grid-area: top;
        display: flex;
        align-items: center;
      }
      ck-table-stage {
        grid-area: stage;
      }
      ck-card-display {
        grid-area: cards;
      }
      .dice {
        grid-area: dice;
        gap: 4px;
      }
      .next {
        grid-area: next;
        display: grid;
        place-content: center;
        min-height: 28px;
        font-size: 0.95rem;
        font-weight: 600;
        line-height: 1.15;
        text-align: center;
        overflow-wrap: anywhere;
      }
      footer {
        grid-area: buttons;
        display: flex;
        gap: 6px;
      }
      footer ck-why {
        flex: 1;
      }
      footer button.grow {
        padding: 0 8px;
        font-size: 1rem;
      }
      @media ${SIDEWAYS} {
        main {
          --cell: clamp(48px, 12dvh, 68px);
          column-gap: 6px;
          max-width: 1400px;
          padding: 2px 4px 6px;
          grid-template:
            'top cards' auto 'stage cards' auto 'stage dice' auto 'stage next' minmax(0, 1fr)
            'stage buttons' auto / minmax(0, 1fr) clamp(336px, 40%, 460px);
        }
        ck-card-display {
          padding-top: 4px;
        }
      }
    `,
  ];

  @property({ attribute: false }) session!: Session;
  @state() private menu = false;
  /** The dice keypad was asked for although the camera runs. */
  @state() private typing = false;
  @state() private large = false;
  /** What the coach would set aside. */
  @state() private advised: Draft = [];
  /** The camera's question, for screen readers. */
  @state() private asked = '';
  @query('ck-card-display') private display!: CardDisplay | null;
  #umpire!: Umpire;
  #hiddenPiece!: HiddenPiece;

  constructor() {
    super();
    whileConnected(this, () => {
      const editing = (): boolean => isSheetOpen() || !!this.display?.hasEdits;
      const { household, obstructions } = this.companion;
      this.#umpire = new Umpire(this.session, this.lookout, household, { editing });
      this.#hiddenPiece = new HiddenPiece(this.#umpire, this.lookout, obstructions);
      return this.#umpire.start();
    });
    whileConnected(this, () => this.#hiddenPiece.start());
    whileConnected(this, () =>
      callOutQuestions(
        this.#umpire,
        () => this.companion.household.settings.value,
        (words) => (this.asked = words),
      ),
    );
    follow(this, () => this.#umpire);
    whileConnected(this, () => this.#guide.accompany(this.session));
    follow(this, () => this.companion.household.settings);
  }

  get #guide(): Guide {
    return new Guide(this.companion.household);
  }

  protected override wantsCamera(): boolean {
    return this.companion.household.settings.value.camera;
  }

  get #live(): boolean {
    return this.lookout.camera.status === 'on' && this.lookout.reader !== 'failed';
  }

  protected override render(): unknown {
    const { session, lookout } = this;
    const { household } = this.companion;
    const { players, draft } = session.game;
    // Cards that lie before the camera need no more setting up.
    const tip = this.#proposed && session.state.turns.length === 0 ? undefined : this.#guide.tipFor(session);
    const keypad = html`<button
      aria-label=${msg('Dice keypad')}
      aria-pressed=${this.typing}
      @click=${() => (this.typing = !this.typing)}
    >
      ${icon(Grid3x3)}
    </button>`;
    const scores = html`<ck-score-strip
      class="grow"
      slot="scores"
      .state=${session.state}
      .players=${players}
    ></ck-score-strip>`;
    const question = html`<ck-table-question
      slot="question"
      .session=${session}
      .umpire=${this.#umpire}
      .hiddenPiece=${this.#hiddenPiece}
    ></ck-table-question>`;
    // The large view covers the table rather than replacing it: a video out of the page may stop.
    return html`<p class="unseen" aria-live="polite">${this.asked}</p>
      ${this.large ? html`<ck-large-view .session=${session} @leave=${() => (this.large = false)}>${scores} ${question}</ck-large-view>` : nothing}
      <main ?inert=${this.large}>
        <h1 class="unseen">${msg('The table')}</h1>
        <header>
          ${scores} ${this.#live ? keypad : iconButton(Camera, msg('Take a photo'), this.#takePhoto)}
          ${iconButton(Menu, msg('Menu'), () => (this.menu = true))}
        </header>
        <ck-table-stage
          .session=${session}
          .lookout=${lookout}
          .umpire=${this.#umpire}
          .tip=${tip}
          .advised=${this.advised}
          ?keypad=${this.typing || !this.#live}
          @pin=${({ detail }: CustomEvent<number>) => this.display?.pin(detail)}
          ><ck-guide-tip
            .tip=${tip}
            @pass=${({ detail }: CustomEvent<TipId>) => this.#guide.pass(detail)}
          ></ck-guide-tip
          >${this.large ? nothing : question}</ck-table-stage
        >
        <ck-card-display
          .session=${session}
          .lookout=${lookout}
          .deck=${household.deck.value}
          .pointed=${tip?.places ?? placesOf(this.advised)}
          .seen=${this.#umpire.advice.cards}
        ></ck-card-display>
        <div class="stack dice">
          <ck-dice-tray .session=${session} .tip=${tip}></ck-dice-tray>
          <ck-coach
            .companion=${this.companion}
            .session=${session}
            @advice=${({ detail }: CustomEvent<Draft>) => (this.advised = detail)}
          ></ck-coach>
        </div>
        <p class="next" role="status">
          ${this.#proposed ? msg('Are the cards right? Tap one to correct it.') : whatNext(session.state, draft, players[session.state.player] ?? '', this.#live)}
        </p>
        <footer><ck-undo-buttons .session=${session}></ck-undo-buttons>${this.#mainButton()}</footer>
      </main>
      ${
        this.menu
          ? html`<ck-table-menu
              .household=${household}
              .session=${session}
              .lookout=${lookout}
              .umpire=${this.#umpire}
              @large=${() => (this.large = true)}
              @dismiss=${() => (this.menu = false)}
            ></ck-table-menu>`
          : nothing
      }`;
  }

  readonly #takePhoto = (): void => choosePhoto((file) => this.lookout.readPhoto(file));

  get #proposed(): boolean {
    return this.session.state.phase === 'reveal' && (this.#umpire.advice.cards.length > 0 || !!this.display?.hasEdits);
  }

  #mainButton(): unknown {
    const { state, draft } = this.session.position;
    const button = (look: string, shape: IconNode | undefined, label: string, act: () => unknown): unknown =>
      html`<button class="${look} grow" @click=${act}>${shape && icon(shape)} ${label}</button>`;
    switch (afterDraft(state, draft).phase) {
      case 'reveal':
        return this.#proposed
          ? button('gold', Check, msg('Yes, that’s right'), () => this.display?.confirm())
          : button(this.#live ? 'steel' : 'gold', Keyboard, msg('Type a card'), () => this.display?.confirm());
      case 'roll':
        return this.#live
          ? button(
              'steel',
              Grid3x3,
              this.typing ? msg('Hide the keypad') : msg('Tap in the roll'),
              () => (this.typing = !this.typing),
            )
          : button('steel', Camera, msg('Take a photo'), this.#takePhoto);
      case 'decide':
        return button('gold', undefined, stopLabel(state, draft), () => this.session.play({ kind: 'stop' }));
      default:
        return html`<ck-why .topic=${topicOfRule('keep-first')} .state=${state}
          >${msg('Set a die aside first')}</ck-why
        >`;
    }
  }
}
