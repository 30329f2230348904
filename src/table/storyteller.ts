import { at } from '../core/lists.ts';
import type { SteadyTable } from '../core/reading.ts';
import type { Safe } from '../games/code-knacker/card.ts';
import { SLOTS } from '../games/code-knacker/events.ts';
import { afterAnswer, type Answer } from '../games/code-knacker/follow/answers.ts';
import type { Situation } from '../games/code-knacker/follow/questions.ts';
import type { Evidence } from '../games/code-knacker/follow/sequels.ts';
import { advance, evidenceOf, type Weighed } from '../games/code-knacker/follow/stories.ts';
import type { Story } from '../games/code-knacker/follow/story.ts';
import { tableAsSeen, type TableAsSeen } from '../games/code-knacker/follow/table-is-right.ts';
import { afterDenial, afterTap, firstStory } from '../games/code-knacker/follow/taps.ts';
import type { Position } from '../games/code-knacker/moves.ts';
import type { Tap } from './tap-watch.ts';

/** While a card is missing, time itself is news. */
const TICK_MS = 400;

interface Circumstances {
  tap: Tap | undefined;
  deck: readonly Safe[];
  cardsOnScreen: boolean;
}

/** The stories as they were last held against the table. */
interface Telling {
  stories: Weighed[];
  evidence: Evidence;
  /** The players have vouched for this many events. */
  vouched: number;
  /** What the table looked like, and which dice were tried as a roll. */
  looks: string;
  tried: string;
  /** The game that it was told for. Undefined once the players have had their say. */
  position?: Position;
}

/** Dice are tried as a roll when they are new, and again when late markers may have made room for one. */
const diceOf = ({ dice, cards }: SteadyTable): string =>
  [dice.map(({ id, face, sure }) => [id, face, sure]), cards.map(({ code }) => code).sort()].join();

function looksOf({ cards, hands, now, since, settled }: SteadyTable): string {
  const tick = cards.length < SLOTS && hands.length === 0 ? Math.floor(now / TICK_MS) : 0;
  return [since, settled, tick, cards.map(({ code, value }) => code + String(value))].join();
}

/** Keeps the stories for as long as the camera watches, and holds them against the table whenever that has news. */
export class Storyteller {
  #telling: Telling | undefined;

  /** Undefined until the camera has found the table. */
  tell(
    position: Position,
    seen: SteadyTable,
    circumstances: Circumstances,
  ): (Situation & { changed: boolean }) | undefined {
    const { tap, deck, cardsOnScreen } = circumstances;
    const table = cardsOnScreen ? { ...seen, cards: [] } : seen;
    const aimed = table.settled && (table.dice.length + table.cards.length > 0 || (cardsOnScreen && !table.shaken));
    const [old, looks] = [this.#telling, looksOf(table)];
    if (!old && !aimed) return undefined;

    let telling = old;
    if (!telling || tap || looks !== telling.looks) {
      const [evidence, dice] = [evidenceOf(table, deck), diceOf(table)];
      const stories = advance(this.#beginnings(position, table, tap), evidence, !!tap || dice !== old?.tried);
      const vouched = tap ? position.events.length : (old?.vouched ?? 0);
      telling = { stories, evidence, vouched, looks, tried: table.settled ? dice : '' };
    }
    const changed = telling.position !== position;
    this.#telling = { ...telling, position };
    const { stories, evidence, vouched } = telling;
    return { stories, position, evidence: { ...evidence, table }, vouched, changed };
  }

  /** Whether the answer still fits one of the stories. */
  hear(answer: Answer): boolean {
    const stories = this.#telling && afterAnswer(this.#telling.stories, answer);
    if (this.#telling && stories)
      this.#telling = { ...this.#telling, stories, vouched: answer.events.length, position: undefined };
    return !!stories;
  }

  deny(position: Position): void {
    if (!this.#telling) return;
    const { stories, evidence } = this.#telling;
    const story = afterDenial(at(stories, 0).story, position, evidence.table);
    this.#telling = { ...this.#telling, stories: [{ story, surprise: 0 }], position: undefined };
  }

  get tableAsSeen(): TableAsSeen | undefined {
    return this.#telling && tableAsSeen(at(this.#telling.stories, 0).story, this.#telling.evidence);
  }

  #beginnings(position: Position, table: SteadyTable, tap: Tap | undefined): Story[] {
    const stories = this.#telling?.stories.map(({ story }) => story);
    if (!stories) return [firstStory(position, table.photo ? { ...table, dice: [] } : table)];
    return tap ? afterTap(stories, tap.before, position, table) : stories;
  }
}
