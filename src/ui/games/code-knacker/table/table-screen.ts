import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { query, state } from 'lit/decorators.js';
import { Camera, Grid3x3, Menu } from 'lucide';
import { CardMemory } from '#app/games/code-knacker/card-memory.ts';
import { Guide } from '#app/games/code-knacker/guide.ts';
import { HiddenPiece } from '#app/games/code-knacker/hidden-piece.ts';
import { LiveScorekeeper } from '#app/games/code-knacker/live-scorekeeper.ts';
import type { KnackerSession } from '#app/games/code-knacker/session.ts';
import type { Way } from '#core/reading/reading.ts';
import { pointsAtPieces, type Tip } from '#games/code-knacker/learn/tips.ts';
import { placesOf, type Draft } from '#games/code-knacker/moves/draft.ts';
import type { Face } from '#games/code-knacker/rules/events.ts';
import { cardsOnScreen, diceOnScreen, emptySlots } from '#games/code-knacker/rules/state.ts';
import { CameraScreen } from '#ui/camera/watching.ts';
import { takePhoto } from '#ui/kit/choose-file.ts';
import { customElement, consumeSession, fire, on } from '#ui/kit/component.ts';
import { Announcer } from '#ui/kit/controllers/announcer.ts';
import { icon, iconButton } from '#ui/kit/parts.ts';
import { isSheetOpen } from '#ui/kit/sheet.ts';
import '#ui/kit/undo-buttons.ts';
import { CoachLine } from '../coach/coach-line.ts';
import type { MenuPage } from '../menu/table-menu.ts';
import '../menu/table-menu.ts';
import '../pieces/dice-keypad.ts';
import '../result/count-safes.ts';
import { RivalLine } from '../rival/rival-line.ts';
import { askAloud } from '../voice/questioner.ts';
import { readOut } from '../voice/read-out.ts';
import type { CardDisplay } from './card-display.ts';
import './card-display.ts';
import './dice-tray.ts';
import { CameraNotes } from './host/camera-notes.ts';
import './host/host-line.ts';
import { instructionLine } from './host/instruction-line.ts';
import { mostUrgent, type Line } from './host/line.ts';
import { questionLine } from './host/question-line.ts';
import { tipLine } from './host/tip-line.ts';
import { TurnNews } from './host/turn-news.ts';
import './large-view.ts';
import './moment.ts';
import { pileCount } from './pile-count.ts';
import './score-strip.ts';
import { table } from './styles.ts';
import './table-stage.ts';
import { turnButtons, type Controls } from './turn-buttons.ts';
import { moveName } from './words/moves.ts';

/** One screen carries a whole turn, without scrolling. Whatever wants to speak takes its one line, or waits. */
@customElement('ck-table')
export class TableScreen extends CameraScreen {
  static override styles = table;

  @consumeSession session!: KnackerSession;
  @state() private menu: MenuPage | undefined;
  /** The safes and the dice keypad were asked for in place of the picture. */
  @state() private byHand = false;
  /** The picture leaves the safes only a strip. */
  @state() private cramped = false;
  @state() private large = false;
  @state() private typed: Face[] = [];
  @query('ck-card-display') private display!: CardDisplay | null;
  /** What the one place says just now. */
  line: Line | undefined;
  readonly #announcer = new Announcer(this);
  readonly #news = new TurnNews(this);
  readonly #coach = new CoachLine(this);
  readonly #rival = new RivalLine(this, () => !!this.cameraWay() && !cardsOnScreen(this.session.state));
  readonly #cameraNotes = new CameraNotes(this, () => this.feed, {
    adjust: () => (this.menu = 'camera'),
    pointOut: (slot) => this.display?.pin(slot),
  });
  #scorekeeper!: LiveScorekeeper;
  #hiddenPiece!: HiddenPiece;
  #memory!: CardMemory;

  constructor() {
    super();
    this.whileConnected(() => {
      const editing = (): boolean => isSheetOpen() || !!this.display?.hasEdits;
      const { household, obstructions } = this.companion;
      const options = {
        editing,
        cardsOnScreen: cardsOnScreen(this.session.state),
        unattended: this.inert,
        onEndInDoubt: (): void => fire(this, 'end-in-doubt'),
      };
      this.#scorekeeper = new LiveScorekeeper(this.session, this.feed, household, options);
      this.#hiddenPiece = new HiddenPiece(this.#scorekeeper, this.feed, obstructions);
      return this.#scorekeeper.start();
    });
    this.whileConnected(() => this.#hiddenPiece.start());
    this.whileConnected(() => {
      this.#memory = new CardMemory(this.session, this.feed, this.companion.household.deck);
      return cardsOnScreen(this.session.state) ? () => undefined : this.#memory.start();
    });
    this.whileConnected(() => askAloud(this.#scorekeeper, this, this.#announcer));
    readOut(this);
    this.follow(() => [this.#scorekeeper, this.#hiddenPiece]);
    this.whileConnected(() => this.#guide.accompany(this.session, () => this.line?.from === 'tip'));
  }

  get #guide(): Guide {
    return new Guide(this.companion.household);
  }

  protected override cameraWay(): Way | undefined {
    const { camera, way } = this.companion.household.settings.value;
    return this.#realDice && camera ? way : undefined;
  }

  readonly #choose = (way: Way | undefined): void => {
    this.companion.household.change(way ? { camera: true, way } : { camera: false });
    this.byHand = false;
    this.look();
  };

  readonly #takePhoto = (): void => takePhoto((file) => this.feed.readPhoto(file));

  readonly #toggleByHand = (): boolean => (this.byHand = !this.byHand);

  get #realDice(): boolean {
    return !diceOnScreen(this.session.state);
  }

  get #input(): Controls['input'] {
    const { camera, reader } = this.feed;
    if (reader.status === 'failed') return 'keypad';
    if (camera.status === 'on' || camera.status === 'starting') return 'live';
    return this.cameraWay() === 'photo' ? 'photo' : 'keypad';
  }

  /** Cards that have all been read surely are confirmed by the next roll. */
  get #proposal(): Controls['proposal'] {
    const [{ state }, { cards }] = [this.session, this.#scorekeeper.findings];
    if (state.phase !== 'reveal') return undefined;
    if (this.display?.hasEdits) return 'waiting';
    if (cards.length === 0) return undefined;
    const read = cards.length === emptySlots(state) && cards.every(({ card }) => card.sure);
    return read && this.#input !== 'keypad' ? 'implied' : 'waiting';
  }

  /** Cards that lie before the camera need no more setting up. */
  get #tip(): Tip | undefined {
    return this.#proposal && this.session.state.turns.length === 0 ? undefined : this.#guide.tipFor(this.session);
  }

  /** All that wants to speak, in any order. */
  #lines(): (Line | undefined)[] {
    const [{ session }, tip, proposal] = [this, this.#tip, this.#proposal];
    return [
      questionLine({
        scorekeeper: this.#scorekeeper,
        hiddenPiece: this.#hiddenPiece,
        correctCard: (slot) => this.display?.correct(slot),
        correctGame: () => (this.menu = 'correct'),
      }),
      this.#cameraNotes.line,
      this.#news.line,
      tip && tipLine(tip, session, this.#guide),
      this.#rival.line,
      this.#coach.line,
      instructionLine(session, this.feed, { input: this.#input, proposal }),
    ];
  }

  protected override willUpdate(): void {
    this.line = mostUrgent(this.#lines());
  }

  protected override render(): unknown {
    const { session, line } = this;
    const tip = line?.from === 'tip' ? this.#tip : undefined;
    // One set of arrows at a time: the guide's sentence would not match the coach's.
    const advised = tip && pointsAtPieces(tip) ? [] : (this.#rival.plan?.keep ?? this.#coach.keep);
    const opening = session.state.phase === 'reveal' && session.state.turns.length === 0;
    const hostLine = html`<ck-host-line .line=${line}></ck-host-line>`;
    // The large view covers the table rather than replacing it: a video out of the page may stop.
    return html`${this.#announcer.region}
      ${this.large ? html`<ck-large-view @leave=${() => (this.large = false)}>${line?.answers && hostLine}</ck-large-view>` : nothing}
      <main ?inert=${this.large}>
        <h1 class="unseen">${msg('The table')}</h1>
        <header>
          <ck-score-strip class="grow"></ck-score-strip>
          ${pileCount(session.state.pile)} ${this.#otherInput()}
          ${iconButton(Menu, msg('Menu'), () => (this.menu = 'menu'))}
        </header>
        ${this.large ? nothing : hostLine} ${this.#stage(tip, advised)}
        <div class="dice-in-hand">${opening ? nothing : this.#dice(tip)}</div>
        <footer><ck-undo-buttons brief .nameOf=${moveName}></ck-undo-buttons>${this.#buttons(advised)}</footer>
      </main>
      ${this.menu ? this.#menu(this.menu) : this.#count()}`;
  }

  #count(): unknown {
    const scorekeeper = this.#scorekeeper;
    const { question } = scorekeeper.findings;
    if (question?.kind !== 'safes') return nothing;
    return html`<ck-count-safes
      .loot=${question.loot}
      ${on('counted', (loot) => scorekeeper.answer({ about: 'safes', loot }))}
      @dismiss=${() => scorekeeper.answer({ about: 'not-over' })}
    ></ck-count-safes>`;
  }

  #otherInput(): unknown {
    if (!this.#realDice) return nothing;
    if (this.#input === 'keypad') return iconButton(Camera, msg('Take a photo'), this.#takePhoto);
    const label = msg('Safes and keypad');
    return html`<button aria-label=${label} title=${label} aria-pressed=${this.byHand} @click=${this.#toggleByHand}>
      ${icon(Grid3x3)}
    </button>`;
  }

  #stage(tip: Tip | undefined, advised: Draft): unknown {
    return html`<ck-table-stage
      .scorekeeper=${this.#scorekeeper}
      .tip=${tip}
      .advised=${advised}
      ?safes-only=${this.byHand && this.#input !== 'keypad'}
      ${on('cramped', (cramped) => (this.cramped = cramped))}
    >
      <ck-card-display
        ?compact=${this.cramped}
        .memory=${this.#memory}
        .pointed=${[...(tip?.places ?? []), ...placesOf(advised)]}
        .seen=${this.#scorekeeper.findings.cards}
      ></ck-card-display>
      <ck-moment></ck-moment>
    </ck-table-stage>`;
  }

  #dice(tip: Tip | undefined): unknown {
    const { feed, session, typed } = this;
    const typing = this.#realDice && (this.byHand || this.#input === 'keypad');
    const keypad = typing && session.state.phase !== 'reveal' && !this.line?.answers;
    return html`<ck-dice-tray
        .tip=${tip}
        .typed=${keypad ? typed : []}
        .scorekeeper=${this.#scorekeeper}
        ${on('typed', (faces) => (this.typed = faces))}
      ></ck-dice-tray>
      ${
        keypad
          ? html`<ck-dice-keypad
              .typed=${typed}
              ${on('typed', (faces) => (this.typed = faces))}
              @rolled=${() => feed.photo && feed.stop()}
            ></ck-dice-keypad>`
          : nothing
      }`;
  }

  #buttons(advised: Draft): unknown {
    return turnButtons({
      session: this.session,
      input: this.#input,
      byHand: this.byHand || !!this.display?.hasEdits,
      proposal: this.#proposal,
      asking: !!this.line?.answers,
      advised,
      stopAdvised: this.#rival.plan ? this.#rival.plan.next === 'stop' : this.#coach.stops,
      hurry: this.#rival.hurry,
      confirmCards: () => this.display?.confirm(),
      takePhoto: this.#takePhoto,
      toggleByHand: this.#toggleByHand,
    });
  }

  #menu(page: MenuPage): unknown {
    const { feed } = this;
    const realTable = {
      feed,
      scorekeeper: this.#scorekeeper,
      enlarge: () => (this.large = true),
      choose: this.#choose,
    };
    return html`<ck-table-menu
      .table=${this.#realDice ? realTable : undefined}
      .page=${page}
      @dismiss=${() => (this.menu = undefined)}
    ></ck-table-menu>`;
  }
}
