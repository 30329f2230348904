import { idsOf } from '../../../src/games/code-knacker/follow/asking/answers.ts';
import { afterMove } from '../../../src/games/code-knacker/moves/moves.ts';
import { TableLoop } from '../../../src/table/loop.ts';
import { FRAME_MS } from '../../../src/tracking/pace.ts';
import { keep, OPENING, play } from './play.ts';
import { CARDS, reading } from '../seen.ts';
import { Follower } from '../../../src/table/games/code-knacker/follower.ts';

const SIZE = { width: 1280, height: 960 };
/** An arm that reaches in from the foot of the picture, or from its head. */
const armTo = ([x, y], side) => [
  [600, side === 'foot' ? 950 : 0, 80, 10],
  side === 'foot' ? [x - 20, y - 20, 100, 970 - y] : [x - 20, 10, 100, y + 70],
];
const differing = (ones, others) =>
  ones.filter((one) => !others.some((other) => JSON.stringify(one) === JSON.stringify(other)));

const states = new WeakMap();

/** A game in front of a follower, which enters what it is certain of. Its methods are what players do. */
export class WatchedGame {
  loop = new TableLoop();
  follower = new Follower(this.loop);
  draft = [];
  now = 0;
  side = 'foot';

  constructor(events = OPENING, seen = reading(), { seats = 2, ...setting } = {}) {
    Object.assign(this, { events, seen, seats, setting: { way: 'stand', deck: [], ...setting } });
    if (this.setting.way !== 'photo') this.wait(2000);
  }

  get state() {
    const { events } = this;
    if (!states.has(events))
      states.set(events, play(events, this.seats + events.filter(({ type }) => type === 'late').length));
    return states.get(events);
  }

  get position() {
    return { events: this.events, draft: this.draft, state: this.state };
  }

  get rolls() {
    const name = ({ faces }) =>
      faces
        .map((face) => `${face}`[0])
        .sort()
        .join('');
    return this.events.filter(({ type }) => type === 'roll').map(name);
  }

  /** The kind of what the app asks or points out. */
  get says() {
    return (this.findings.question ?? this.findings.mismatch)?.kind;
  }

  make(move) {
    Object.assign(this, afterMove(this, move));
    return this.consider();
  }

  pick(...dice) {
    return this.make({ kind: 'pick', draft: keep(...dice).dice });
  }

  answer(answer) {
    this.follower.answer(answer);
    return this.consider();
  }

  /** Says yes to the roll that is asked about, or names other faces. */
  confirm(faces = this.findings.question.faces) {
    return this.answer({ about: 'roll', dice: idsOf(this.findings.question.dice), faces });
  }

  winner(player) {
    return this.answer({ about: 'winner', safe: this.findings.question.safe, player });
  }

  count(loot = this.findings.question.loot) {
    return this.answer({ about: 'safes', loot });
  }

  deny() {
    return this.make(this.follower.noRoll(this.position));
  }

  consider() {
    this.findings = this.follower.follow(this.position, this.setting);
    return this.findings.move ? this.make(this.findings.move) : this;
  }

  frames(count, movements, seen) {
    for (let frame = 0; frame < count; frame++) {
      this.loop.see({ ...SIZE, movements, reading: seen }, (this.now += FRAME_MS));
      this.consider();
    }
    return this;
  }

  wait(ms = 2500) {
    return this.frames(Math.ceil(ms / FRAME_MS), [], this.seen);
  }

  /** From now on the hand comes from this side. */
  from(side) {
    return Object.assign(this, { side });
  }

  /** A hand leaves these dice and cards on the table. */
  handle({ dice = this.seen.dice, cards = this.seen.cards }, waitMs = 2500) {
    const boxesOf = (seen) => [
      ...seen.dice.map(({ box }) => box),
      ...seen.cards.flatMap(({ digits, code }) => digits.map((box, place) => [...box, code[place]])),
    ];
    const [before, after] = [boxesOf(this.seen), boxesOf({ dice, cards })];
    const touched = [...differing(before, after), ...differing(after, before)];
    for (const box of touched) this.frames(2, [armTo(box, this.side)]);
    this.seen = reading(dice, cards);
    return this.wait(waitMs);
  }

  /** The middle card shows this, or is gone. */
  middleCard(card, waitMs) {
    return this.handle(
      { cards: [this.seen.cards[0] ?? CARDS[0], ...(card ? [card] : []), this.seen.cards.at(-1) ?? CARDS[2]] },
      waitMs,
    );
  }

  /** All dice but those that `stay` are picked up, and `dice` come tumbling. */
  throw(dice, stay = [], waitMs = 2500) {
    this.handle({ dice: stay }, 500);
    this.frames(
      4,
      dice.map(({ box }) => [box]),
    );
    this.seen = reading([...stay, ...dice], this.seen.cards);
    return this.wait(waitMs);
  }

  /** The whole picture changes, as when the phone is bumped or a lamp is switched. */
  jolt(seen = this.seen) {
    this.seen = seen;
    return this.frames(3, [[[0, 0, SIZE.width, SIZE.height]]], seen).wait();
  }

  /** The camera sees nothing for a while, and then this. */
  lookAway(seen, ms = 6000) {
    this.loop.lookAway();
    this.now += ms;
    return this.jolt(seen);
  }

  photo(seen) {
    this.loop.seePhoto(seen, (this.now += 5000));
    return this.consider();
  }
}
