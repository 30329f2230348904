import { maxBy } from 'es-toolkit';
import { STILL, type Shift } from '../../src/core/geometry.ts';
import { without } from '../../src/core/lists.ts';
import { COVERED } from '../../src/core/reading/reading.ts';
import { bare, copiesOf, sameSafe, type Card, type Safe } from '../../src/games/code-knacker/rules/card.ts';
import { idsOf, type Answer } from '../../src/games/code-knacker/follow/asking/answers.ts';
import type { Findings } from '../../src/games/code-knacker/follow/findings.ts';
import type { State } from '../../src/games/code-knacker/rules/state.ts';
import type { Mismatch } from '../../src/games/code-knacker/follow/asking/mismatch.ts';
import { nameOf } from '../../src/games/code-knacker/follow/asking/patience.ts';
import type { Question, RollQuestion } from '../../src/games/code-knacker/follow/asking/questions.ts';
import type { PlayedGame } from '../players/play-game.ts';
import { beforeLastRoll, likeness, realDie, rollOf, tapsToCount, winnerOf } from './answers.ts';

/** How long something must have been on the screen before a player, busy with the game, taps it. */
const NOTICE_MS = 2000;

/** Their true answers change with each roll, though the words on the screen do not. */
const ABOUT_LAST_ROLL: (Question['kind'] | undefined)[] = ['whose-turn', 'new-turn', 'pile', 'game-over', 'safes'];

export type Reaction = { kind: string; taps: number } & (
  | { answer: Answer }
  /** The card in a slot is another. */
  | { slot: number; safe: Safe }
  /** These cards are entered for the empty slots. */
  | { cards: Card[] }
);

/** Players who glance at the phone, answer what it asks truly, and tap nothing else: not even a win under a wrong name. */
export class Onlookers {
  /** What shows, and what they will say to it. */
  #shown: { name: string; since: number; reaction: Reaction | undefined } = { name: '', since: 0, reaction: undefined };
  #seen = { now: 0, pose: undefined as Shift | undefined };

  constructor(private readonly game: PlayedGame) {}

  /** `pose` is given while the phone sees the table. A photo's question is answered before play goes on. */
  react(
    { question, mismatch, cards }: Findings,
    shown: State,
    now: number,
    pose: Shift | undefined,
    atOnce = false,
  ): Reaction | undefined {
    if (pose) this.#seen = { now, pose };
    const said = question ?? mismatch;
    const hidden = cards.some(({ card }) => card.code.includes(COVERED));
    const name = said ? nameOf(said) : hidden ? JSON.stringify(cards) : '';
    if (name !== this.#shown.name || ABOUT_LAST_ROLL.includes(question?.kind)) {
      const reaction = question
        ? this.#answer(question, shown)
        : mismatch
          ? this.#mend(mismatch, shown)
          : hidden
            ? this.#fillIn(cards)
            : undefined;
      this.#shown = { name, since: name === this.#shown.name ? this.#shown.since : now, reaction };
    }
    // Nobody looks at the phone while a die is being fetched.
    if (this.game.fetchings.some(([from, until]) => now >= from && now < until)) this.#shown.since = now;
    const { reaction, since } = this.#shown;
    if (!reaction || (!atOnce && now - since < NOTICE_MS)) return undefined;
    this.#shown = { name: '', since: now, reaction: undefined };
    return reaction;
  }

  /** The card that was misread as this one. It is none of the `others` that the app shows. */
  #real(safe: Safe, others: readonly Safe[] = []): Safe | undefined {
    const { display, turns } = this.game.truthAt(this.#seen.now).state;
    const lying = [...display.filter((card) => !!card), ...(turns.at(-1)?.cracked ?? [])];
    return maxBy(lying, (card) => likeness(card, safe) - copiesOf(others, card) / 2);
  }

  /** Markers hide part of their codes. */
  #fillIn(found: Findings['cards']): Reaction {
    const cards = found.map(({ card }) => {
      const { code, value } = this.#real(card) ?? card;
      return { code, value, covered: Array.from(code, (_, place) => !!card.covered[place]) };
    });
    return { kind: 'card', taps: 3, cards };
  }

  #mend({ kind }: Mismatch, shown: State): Reaction {
    const { display } = this.game.truthAt(this.#seen.now).state;
    const known = [...shown.display.filter((card) => !!card), ...(shown.turns.at(-1)?.cracked ?? [])];
    const unseen = display.flatMap((card) => (card && copiesOf(known, card) === 0 ? bare(card) : []));
    return kind === 'card-unseen' && unseen.length > 0
      ? { kind, taps: 3, cards: unseen }
      : { kind, taps: 1, answer: { about: 'nothing' } };
  }

  #aboutRoll({ kind, dice, faces }: RollQuestion): Reaction {
    const { now, pose = STILL } = this.#seen;
    const real = rollOf(
      dice.flatMap((die) => realDie(die, this.game.sceneAt(now), pose) ?? []),
      this.game,
      now,
    );
    if (!real) return { kind, taps: 1, answer: { about: 'no-roll', dice: idsOf(dice) } };
    // No button gives another number of dice, so they play on and leave it to the app.
    if (real.length !== faces.length + Number(kind === 'missing-die'))
      return { kind, taps: 1, answer: { about: 'nothing' } };
    const said = [...without(faces, without(faces, real)), ...without(real, faces)];
    return { kind, taps: 1 + without(faces, real).length, answer: { about: 'roll', dice: idsOf(dice), faces: said } };
  }

  #answer(question: Question, shown: State): Reaction | undefined {
    const truth = this.game.truthAt(this.#seen.now);
    const said = (answer: Answer): Reaction => ({ kind: question.kind, taps: 1, answer });
    switch (question.kind) {
      case 'roll':
      case 'missing-die':
        return this.#aboutRoll(question);
      case 'card': {
        const { slot, card } = question;
        const safe = this.#real(
          card,
          shown.display.flatMap((other, index) => (other && index !== slot ? other : [])),
        );
        return !safe || sameSafe(safe, card) ? said({ about: 'card', slot }) : { kind: 'card', taps: 3, slot, safe };
      }
      case 'won-or-lost':
      case 'who-won': {
        // No button is true of a card that has never left the table.
        if (
          truth.state.phase !== 'over' &&
          truth.state.turns.every(({ cracked }) => copiesOf(cracked, question.safe) === 0) &&
          truth.state.display.some((card) => card && sameSafe(card, question.safe))
        )
          return undefined;
        const player = winnerOf(question.safe, truth);
        return said(
          question.winners.includes(player) ? { about: 'winner', safe: question.safe, player } : { about: 'nothing' },
        );
      }
      case 'whose-turn':
        return said({ about: 'turn', player: beforeLastRoll(truth).player });
      case 'pile': {
        const count = (shown.phase === 'keep' && truth.state.phase !== 'keep' ? beforeLastRoll(truth) : truth.state)
          .pile;
        return said(question.counts.includes(count) ? { about: 'pile', count } : { about: 'nothing' });
      }
      case 'game-over':
        return said({ about: truth.state.phase === 'over' ? 'over' : 'nothing' });
      case 'safes': {
        if (truth.state.phase !== 'over') return said({ about: 'not-over' });
        const { loot } = truth.state;
        return { kind: 'safes', taps: tapsToCount(question.loot, loot), answer: { about: 'safes', loot } };
      }
      case 'new-turn':
        return said({
          about: 'turns',
          count: (beforeLastRoll(truth).phase === 'roll' ? Math.max : Math.min)(...question.turns),
        });
    }
  }
}
