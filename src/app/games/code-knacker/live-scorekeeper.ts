import type { TableFeed } from '#app/camera/table-feed.ts';
import type { Household } from '#app/household/household.ts';
import { reportFailure } from '#app/platform/failures.ts';
import { Observable, together, type Cleanup } from '#core/observable.ts';
import type { RestingDie } from '#core/reading/reading.ts';
import type { Answer } from '#games/code-knacker/follow/asking/answers.ts';
import { nameOf } from '#games/code-knacker/follow/asking/patience.ts';
import { asItStands, type TableAsSeen } from '#games/code-knacker/follow/asking/table-is-right.ts';
import { NO_FINDINGS, type Findings } from '#games/code-knacker/follow/findings.ts';
import type { Move, Position } from '#games/code-knacker/moves/moves.ts';
import { SLOTS } from '#games/code-knacker/rules/events.ts';
import { endsInDoubt, Follower } from '#table/games/code-knacker/follower.ts';
import { RollEvidence } from './roll-evidence.ts';
import type { KnackerSession } from './session.ts';

export interface ScorekeeperOptions {
  /** While a player is editing, the camera enters nothing. */
  editing: () => boolean;
  /** Only the dice are real. */
  cardsOnScreen?: boolean;
  /** Nobody is there to confirm the first three cards, so they count once they are read surely. */
  unattended?: boolean;
  /** A tap has ended the game before the camera could ask what it had to. */
  onEndInDoubt?: () => void;
}

/** Joins the camera to the game: it enters what is certain, and leaves the rest as findings for the screen. */
export class LiveScorekeeper extends Observable {
  findings: Findings = NO_FINDINGS;
  readonly evidence: RollEvidence;
  readonly #follower: Follower;
  #position: Position;
  #entering = false;

  constructor(
    readonly session: KnackerSession,
    private readonly feed: TableFeed,
    private readonly household: Household,
    readonly options: ScorekeeperOptions,
  ) {
    super();
    this.#follower = new Follower(feed.loop);
    this.#position = session.position;
    this.evidence = new RollEvidence(feed);
  }

  start(): Cleanup {
    const { feed, session } = this;
    return together(
      feed.frames.subscribe(() => this.#consider()),
      feed.subscribe(() => this.#refresh()),
      feed.camera.subscribe(() => this.changed()),
      session.subscribe(() => this.#followGame()),
      () => this.evidence.settle(),
    );
  }

  answer(answer: Answer): void {
    this.#follower.answer(answer);
    this.#consider(true);
    this.changed();
  }

  /** Takes the last roll back, with all that was only inferred from it, and leaves its dice alone from now on. */
  async denyRoll(): Promise<void> {
    await this.session.play(this.#follower.noRoll(this.#position));
  }

  /** With no camera, the players start from the game as it stands. */
  get tableAsSeen(): TableAsSeen {
    return this.#follower.tableAsSeen ?? asItStands(this.#position);
  }

  #consider(answered = false): void {
    if (this.#entering) return;
    const [before, { editing, unattended }] = [this.findings, this.options];
    const setting = { way: this.feed.way, deck: this.household.deck.value };
    const { move, rolled, cards } = (this.findings = this.#follower.follow(this.#position, setting));
    const opening = unattended && cards.length === SLOTS && cards.every(({ card }) => card.sure);
    if (opening) this.#enter({ kind: 'reveal', cards }, undefined).catch(reportFailure);
    else if (move && (answered || !editing())) this.#enter(move, rolled).catch(reportFailure);
    if (gistOf(before) !== gistOf(this.findings)) this.changed();
  }

  async #enter(move: Move, rolled: RestingDie[] | undefined): Promise<void> {
    const { session } = this;
    const { game } = session;
    this.#entering = true;
    // A tap that got in first has made the move stale.
    const entered = await session.play(() => (session.game === game ? move : undefined));
    this.#entering = false;
    if (entered && rolled) this.evidence.note(rolled, session.game.events);
    if (entered) this.#refresh();
  }

  #followGame(): void {
    const { events, state } = (this.#position = this.session.position);
    this.evidence.follow(events);
    this.#refresh();
    if (endsInDoubt(state, this.findings)) this.options.onEndInDoubt?.();
  }

  #refresh(): void {
    this.#consider();
    this.changed();
  }
}

/** What of the findings shows on the screen and can change between two readings. */
const gistOf = ({ question, mismatch, revision, cards }: Findings): string =>
  [question && nameOf(question), mismatch?.kind, revision?.kind, cards.length].join();
