import { at } from '../../src/core/lists.ts';
import type { SteadyTable, Way } from '../../src/core/reading/reading.ts';
import { standingOf } from '../../src/games/code-knacker/follow/hypothesis.ts';
import { codeKnacker } from '../../src/games/code-knacker/game.ts';
import { PRACTICE_DECK } from '../../src/games/code-knacker/deck/practice-deck.ts';
import type { KeptDie } from '../../src/games/code-knacker/rules/events.ts';
import { turnUnderWay, type State } from '../../src/games/code-knacker/rules/state.ts';
import { Scorekeeper } from '../../src/table/games/code-knacker/scorekeeper.ts';
import { playGame, type Options, type PlayedGame } from '../players/play-game.ts';
import { tapsToCount } from './answers.ts';
import { shotsOf, type Shot } from './camera.ts';
import { Onlookers, type Reaction } from './reactions.ts';

/** One photo raises no more questions than this. */
const MOST_QUESTIONS = 8;
/** A question that comes more rolls than this after a mistake is taken to be about something else. */
const ROLLS_TO_ASK = 4;

/** One simulated game in front of the loop that the app ships. The players' deck is known, unless they say otherwise. */
export class Sitting {
  readonly game: PlayedGame;
  readonly keeper: Scorekeeper;
  /** What each tap was for. */
  readonly taps: string[] = [];
  /** When the players tapped, and when the app last had the true scores and player. */
  readonly #tapTimes: number[] = [];
  #lastRight = 0;
  /** The players' count of their safes at the end was not the app's. */
  recounted = false;

  constructor(
    private readonly seed: number,
    private readonly way: Way,
    options: Options & { newDeck?: boolean } = {},
  ) {
    this.game = playGame(seed, { ...options, way });
    this.keeper = new Scorekeeper(this.game.players, { way, deck: options.newDeck ? [] : PRACTICE_DECK });
  }

  /** The scores are the true ones, and the app has declared the end. */
  get endsRight(): boolean {
    const outcome = (state: State): string => JSON.stringify(codeKnacker.outcome(state));
    return outcome(this.keeper.position.state) === outcome(this.game.truthAt(this.game.durationMs).state);
  }

  /** It ends right, and would have without the count. */
  get followedRight(): boolean {
    return this.endsRight && !this.recounted;
  }

  /** It ends wrong, and nothing was asked about the rolls around the one at which it left the truth for good. */
  get wentWrongUnasked(): boolean {
    const { rollTimes } = this.game;
    const roll = rollTimes.findLastIndex((ms) => ms <= this.#lastRight);
    const [from, until] = [rollTimes[roll - 1] ?? 0, rollTimes[roll + ROLLS_TO_ASK + 1] ?? Infinity];
    return !this.endsRight && !this.#tapTimes.some((ms) => ms >= from && ms < until);
  }

  play(onShot?: (shot: Shot, table: SteadyTable) => void): this {
    const { keeper } = this;
    const onlookers = new Onlookers(this.game);
    const see = (shot: Shot): SteadyTable => {
      const table =
        'photo' in shot ? keeper.loop.seePhoto(shot.photo, shot.now) : keeper.loop.see(shot.observation, shot.now);
      onShot?.(shot, table);
      return table;
    };
    for (let shot of shotsOf(this.game, this.way, this.seed)) {
      const table = see(shot);
      if ('again' in shot && keeper.keepUp().mismatch?.kind === 'card-unseen') {
        this.#tapTimes.push(shot.now);
        this.taps.push('retake');
        see((shot = shot.again()));
      }
      for (let count = 0; count < MOST_QUESTIONS; count++) {
        const findings = keeper.keepUp();
        const reaction = onlookers.react(findings, keeper.position.state, shot.now, shot.pose, table.photo);
        if (!reaction) break;
        this.#tapTimes.push(shot.now);
        this.#tap(reaction);
      }
      if (standingOf(keeper.position.state) === standingOf(this.game.truthAt(shot.now).state))
        this.#lastRight = shot.now;
    }
    this.#endSolo();
    return this;
  }

  /** A solo player's last turn may end with nothing to take, which only Stop can tell. That needs a die set aside. */
  #endSolo(): void {
    const { keeper } = this;
    const { state, draft } = keeper.position;
    if (!state.lastTurn || !turnUnderWay(state)) return;
    const [kept] = this.game.events.findLast((event) => event.type === 'keep')?.dice ?? [];
    // A chip that was only moved may show as one more roll.
    const dice: KeptDie[] = [...(kept ? [kept] : []), { face: 'chip' }];
    const tap = (die: KeptDie): boolean => keeper.play({ kind: 'out-of-dice', draft: [die] });
    if (state.phase === 'keep' && draft.length === 0 && dice.some(tap)) this.taps.push('die');
    if (keeper.play({ kind: 'stop' })) this.taps.push('stop');
    if (keeper.endsInDoubt()) this.#count();
  }

  /** Over the result, as after a tap that has ended the game. */
  #count(): void {
    const { loot } = this.game.truthAt(this.game.durationMs).state;
    const taps = tapsToCount(this.keeper.position.state.loot, loot);
    this.taps.push(...Array<string>(taps).fill('safes'));
    if (taps > 1) this.recounted = this.keeper.play({ kind: 'count', loot });
  }

  /** Does what the buttons would. */
  #tap(reaction: Reaction): void {
    const { keeper } = this;
    this.taps.push(...Array<string>(reaction.taps).fill(reaction.kind));
    this.recounted ||= reaction.kind === 'safes' && reaction.taps > 1;
    if ('answer' in reaction) return keeper.follower.answer(reaction.answer);
    if ('cards' in reaction) {
      const empty = keeper.position.state.display.flatMap((card, slot) => (card ? [] : [slot]));
      const cards = reaction.cards.slice(0, empty.length).map((card, index) => ({ slot: at(empty, index), card }));
      return void keeper.play({ kind: 'reveal', cards });
    }
    const { slot, safe } = reaction;
    const covered = Array.from(safe.code, (_, place) => !!keeper.position.state.display[slot]?.covered[place]);
    keeper.play({ kind: 'correct-card', slot, card: { code: safe.code, value: safe.value, covered } });
  }
}
