import type { RestingDie, SteadyTable } from '../core/reading.ts';
import type { Face } from '../games/code-knacker/events.ts';
import { rollsIn } from '../games/code-knacker/moves.ts';
import { faceOf } from '../games/code-knacker/seen.ts';
import { correctedLabels } from '../games/code-knacker/labels.ts';
import { NO_ADVICE, type Advice } from '../table/follower.ts';
import type { Household } from './household.ts';
import type { Lookout } from './lookout.ts';
import { Observable } from './observable.ts';
import { savePicture } from './downloads.ts';
import type { Session } from './session.ts';

/** The picture that the last roll was read from. */
interface Evidence {
  table: SteadyTable;
  dice: RestingDie[];
  /** As last entered or corrected. */
  faces: Face[];
  /** Which roll of the game it is, from 1. */
  roll: number;
}

/** Joins the camera to the game: it enters what is certain, and leaves the rest as advice for the screen. */
export class Umpire extends Observable {
  advice: Advice = NO_ADVICE;
  #evidence: Evidence | undefined;
  #entering = false;

  constructor(
    private readonly session: Session,
    private readonly lookout: Lookout,
    private readonly household: Household,
    /** While a player is editing, the camera enters nothing. */
    private readonly editing: () => boolean,
  ) {
    super();
  }

  /** Gives back the function that ends it. */
  start(): () => void {
    const ends = [
      this.lookout.subscribe(() => this.#consider()),
      this.lookout.camera.subscribe(() => this.changed()),
      this.session.subscribe(() => {
        this.#followGame();
        this.#consider();
      }),
    ];
    return () => {
      for (const end of ends) end();
      this.#learnFromCorrections();
    };
  }

  /** Enters dice from the picture as a roll, with the faces that the players say they show. */
  async enterRoll(dice: RestingDie[], faces: Face[]): Promise<void> {
    this.#learnFromCorrections();
    const roll = rollsIn(this.session.game.events).length + 1;
    // Once the worker has answered, the table is that of the very frame which it holds.
    const held = this.lookout.worker.use((api) => api.hold()).then(() => this.lookout.follower.table);
    const [table, entered] = await Promise.all([held, this.session.play({ kind: 'roll', faces })]);
    const lying = dice.flatMap(({ id }) => table?.dice.find((die) => die.id === id) ?? []);
    if (entered && table && lying.length === dice.length) this.#evidence = { table, dice: lying, faces, roll };
    this.changed();
  }

  /** What a die in the picture counts as, if it is one of the last roll's. */
  rolledFace({ id }: RestingDie): Face | undefined {
    return this.#evidence?.faces[this.#evidence.dice.findIndex((die) => die.id === id)];
  }

  /** Saves the picture of the last roll, or else the present one, with what the game knows as its labels. */
  async savePicture(): Promise<void> {
    const { table } = this.#evidence ?? this.lookout.follower;
    if (!table) return;
    if (!this.#evidence) await this.lookout.worker.use((api) => api.hold());
    const picture = await this.lookout.worker.use((api) => api.heldPicture());
    if (picture) await savePicture(picture, correctedLabels(table, this.session.state.display, this.#evidence));
  }

  #consider(): void {
    const { follower } = this.lookout;
    const { move, roll } = (this.advice = follower.advise(this.session.position, this.household.deck.value));
    // What undo has just taken back is not put in again unasked.
    const undone = move?.kind === 'reveal' && this.session.game.redo.length > 0;
    if (move && !undone && !this.editing() && !this.#entering) {
      this.#entering = true;
      const entered = roll.kind === 'roll' ? this.enterRoll(roll.dice, roll.dice.map(faceOf)) : this.session.play(move);
      void entered.finally(() => (this.#entering = false));
    }
    this.changed();
  }

  #followGame(): void {
    const { game, state } = this.session;
    if (this.lookout.reader === 'ready')
      void this.lookout.worker.use((api) => api.keepPins(state.display.map((card) => card?.code)));
    if (!this.#evidence) return;
    const rolls = rollsIn(game.events);
    if (rolls.length < this.#evidence.roll) this.#evidence = undefined;
    else if (rolls.length > this.#evidence.roll) this.#learnFromCorrections();
    else this.#evidence.faces = rolls.at(-1)?.faces ?? [];
  }

  /** Once play has moved on, the faces of a doubtful or corrected roll are settled, and worth learning. */
  #learnFromCorrections(): void {
    const evidence = this.#evidence;
    this.#evidence = undefined;
    if (!evidence || evidence.dice.every((die, index) => die.sure && faceOf(die) === evidence.faces[index])) return;
    const labelled = evidence.dice.map((die, index) => {
      const face = evidence.faces[index] ?? die.face;
      return { box: die.box, face: face === faceOf(die) ? die.face : face };
    });
    const { worker } = this.lookout;
    void worker.use((api) => api.cutExamples(labelled)).then((examples) => worker.addCorrections(examples));
  }
}
