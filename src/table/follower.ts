import type { Box } from '../core/geometry.ts';
import type { Glimpse, Reading, SteadyTable } from '../core/reading.ts';
import type { Safe } from '../games/code-knacker/card.ts';
import { SLOTS } from '../games/code-knacker/events.ts';
import { interpret, type Interpretation } from '../games/code-knacker/follow/interpret.ts';
import { mismatchIn, nameOf, type Mismatch } from '../games/code-knacker/follow/mismatch.ts';
import { newCards, type NewCard } from '../games/code-knacker/follow/new-cards.ts';
import type { Answer, Question } from '../games/code-knacker/follow/questions.ts';
import type { Evidence } from '../games/code-knacker/follow/sequels.ts';
import { advance, evidenceOf, type Weighed } from '../games/code-knacker/follow/stories.ts';
import { stepsOf, type Story } from '../games/code-knacker/follow/story.ts';
import { tableAsSeen, type TableAsSeen } from '../games/code-knacker/follow/table-is-right.ts';
import { afterAnswer, afterTap, agreement, firstStory } from '../games/code-knacker/follow/taps.ts';
import { afterMove, type Play, type Position } from '../games/code-knacker/moves.ts';
import { Tracker } from '../tracking/steady.ts';

/** A disagreement is only named once it has lasted this long: players mend most by themselves. */
const MISMATCH_MS = 2000;
/** While a card is missing, time itself is news. */
const TICK_MS = 400;

/** What the table means for the game. With a `move` the app acts; the rest is for showing and asking. */
export interface Findings extends Omit<Interpretation, 'upToDate'> {
  /** For the empty slots, to be confirmed. */
  cards: NewCard[];
  mismatch?: Mismatch;
}

export const NO_FINDINGS: Findings = { cards: [] };

/** What the household has told the app about its table. */
export interface Setting {
  deck: readonly Safe[];
  /** Only the dice are real, so any card in the picture is none of the game's. */
  cardsOnScreen?: boolean;
}

const samePlay = (one: Play, other: Play): boolean =>
  one.events.length === other.events.length &&
  (one.events === other.events || agreement(one.events, other.events) === one.events.length) &&
  (one.draft === other.draft || JSON.stringify(one.draft) === JSON.stringify(other.draft));

const looksOf = ({ dice, cards }: SteadyTable): string =>
  `${dice.map(({ id, face, sure }) => `${id}:${face}:${sure}`).join()}|${cards.map(({ code, value, sure }) => `${code}:${value}:${sure}`).join()}`;

/** Frames in, findings out: glimpse -> steady table -> the stories that fit it -> what to enter, ask or point out. */
export class Follower {
  table: SteadyTable | undefined;
  readonly #tracker = new Tracker();
  #stories: Weighed[] = [];
  #evidence: Evidence | undefined;
  /** The game when it was last advised on, and what the findings would make of it. */
  #known: Position | undefined;
  #expected: Play | undefined;
  #vouched = 0;
  #looks = { seen: '', since: 0, weighed: '', dice: '' };
  /** What a player has taken back is not entered again until the table changes. */
  #restrained: string | undefined;
  /** The findings, while only the table or a tap can change it. */
  #idle: Findings | undefined;
  #asked: Question['kind'] | undefined;
  #denied = false;
  #photo = false;
  #mismatch = { name: '', since: 0, waived: false };

  see(glimpse: Glimpse, now: number): SteadyTable {
    if (this.#photo) this.lookAway();
    return (this.table = this.#tracker.see(glimpse, now));
  }

  /** Says where dice are rolled, in the pixels of the latest reading. */
  markArea(area: Box | undefined): void {
    this.#tracker.area = area;
    this.table &&= { ...this.table, area };
  }

  seePhoto(reading: Reading, now: number): void {
    const table = this.#tracker.seePhoto(reading, now);
    // Whoever takes a photo says that it shows a new roll, unless it is a card that the game is waiting for.
    const thrown = this.#known?.state.phase !== 'reveal';
    this.table = { ...table, dice: thrown ? table.dice.map((die) => ({ ...die, thrown })) : [] };
    this.#photo = true;
  }

  /** The same photo, read again for its cards. */
  seeCards({ cards }: Reading): void {
    if (this.table) this.table = { ...this.table, cards };
  }

  /** Anything may happen unseen, so the next dice are not taken for a roll unasked. */
  lookAway(): void {
    this.table = this.#evidence = undefined;
    this.#stories = [];
    this.#photo = false;
  }

  /** Settles a question. The next findings enters what follows from the answer. */
  answer(events: Answer): void {
    const kept = afterAnswer(this.#stories, events, this.#asked !== 'roll');
    if (!kept) return;
    this.#stories = kept;
    this.#vouched = events.length;
    this.#restrained = this.#idle = undefined;
  }

  /** The roll that is about to be taken back was none, so it is not asked about again. */
  denyRoll(): void {
    this.#denied = true;
  }

  /** The players will fix the table, and need not hear of this disagreement again. */
  waiveMismatch(): void {
    this.#mismatch.waived = true;
  }

  get tableAsSeen(): TableAsSeen | undefined {
    const story = this.#stories[0]?.story;
    return story && this.#evidence && tableAsSeen(story, this.#evidence);
  }

  /** Call it after each frame and after each change in the game, so that nothing tapped in is entered again. */
  follow(position: Position, setting: Setting): Findings {
    const table = this.table && setting.cardsOnScreen ? { ...this.table, cards: [] } : this.table;
    const evidence = table && this.#weigh(position, table, setting);
    const story = this.#stories[0]?.story;
    const known = this.#known;
    this.#known = position;
    this.#expected = undefined;
    if (!evidence || !story) return NO_FINDINGS;
    if (this.#idle && known === position)
      return { ...this.#idle, mismatch: this.#lasting(this.#idle.mismatch, table.now) };
    const calmMs = this.#photo ? Infinity : table.now - this.#looks.since;
    const { upToDate, ...meaning } = interpret({
      stories: this.#stories,
      position,
      table,
      calmMs,
      vouched: this.#vouched,
    });
    this.#asked = meaning.question?.kind;
    const move = this.#restrained === this.#looks.seen ? undefined : meaning.move;
    this.#expected = move && afterMove(position, move);
    const idle = upToDate && !meaning.move;
    const cards = position.state.phase === 'reveal' ? proposals(story, position, evidence) : [];
    const findings = { ...meaning, move, cards, mismatch: idle ? mismatchIn(story, evidence) : undefined };
    this.#idle = idle ? findings : undefined;
    return { ...findings, mismatch: this.#lasting(findings.mismatch, table.now) };
  }

  #weigh(position: Position, table: SteadyTable, { deck, cardsOnScreen }: Setting): Evidence | undefined {
    const seen = looksOf(table);
    if (seen !== this.#looks.seen) this.#looks = { ...this.#looks, seen, since: table.now };
    const aimed = table.settled && (table.dice.length + table.cards.length > 0 || (!!cardsOnScreen && !table.shaken));
    const told = this.#toldSoFar(position, table, aimed);
    const tick = table.cards.length < SLOTS && table.hands.length === 0 ? Math.floor(table.now / TICK_MS) : 0;
    const weighed = `${seen}|${table.settled}|${tick}`;
    if (told || weighed !== this.#looks.weighed) {
      const dice = seen.slice(0, seen.indexOf('|'));
      this.#evidence = evidenceOf(table, deck);
      this.#stories = advance(
        told ?? this.#stories.map(({ story }) => story),
        this.#evidence,
        !!told || dice !== this.#looks.dice,
      );
      this.#looks = { ...this.#looks, weighed, dice: table.settled ? dice : '' };
      this.#idle = undefined;
    }
    return this.#evidence;
  }

  /** The stories to go on from, if the camera has only just looked or the players have changed the game. */
  #toldSoFar(position: Position, table: SteadyTable, aimed: boolean): Story[] | undefined {
    const known = this.#known;
    if (this.#stories.length === 0 || !known) {
      return aimed ? [firstStory(position, this.#photo ? { ...table, dice: [] } : table)] : undefined;
    }
    if (samePlay(position, known) || (this.#expected && samePlay(position, this.#expected))) return undefined;
    const stories = afterTap(
      this.#stories.map(({ story }) => story),
      known,
      position,
      table,
      this.#denied,
    );
    const takenBack =
      agreement(known.events, position.events) === position.events.length &&
      (position.events.length < known.events.length || position.draft.length < known.draft.length);
    this.#restrained = takenBack ? this.#looks.seen : undefined;
    this.#vouched = position.events.length;
    this.#denied = false;
    return stories;
  }

  #lasting(mismatch: Mismatch | undefined, now: number): Mismatch | undefined {
    const name = mismatch ? nameOf(mismatch) : '';
    if (name !== this.#mismatch.name) this.#mismatch = { name, since: now, waived: false };
    return !this.#mismatch.waived && (this.#photo || now - this.#mismatch.since >= MISMATCH_MS) ? mismatch : undefined;
  }
}

/** The story may have gone on with cards that the players have yet to confirm. */
function proposals(story: Story, { state, events }: Position, evidence: Evidence): NewCard[] {
  const next = stepsOf(story)[events.length];
  const waiting = next ? { ...story, last: next.previous, state } : story;
  return newCards(state, evidence.cardsFor(waiting), evidence.deck, false);
}
