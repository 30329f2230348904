import { at, holds, without } from '#core/lists.ts';
import type { RestingDie, SteadyTable } from '#core/reading/reading.ts';
import { facesOf, isPicked, type Draft } from '../moves/draft.ts';
import type { Move, Position } from '../moves/moves.ts';
import { cover, digitsOf, freePlaces } from '../rules/card.ts';
import { isWin } from '../rules/state.ts';
import type { Weighed } from './accounts.ts';
import { lastCheck, waitsForLastCard } from './asking/last-check.ts';
import { mismatchIn, type Mismatch } from './asking/mismatch.ts';
import { aboutCard, aboutStanding, chanceOf, doubtAboutRoll, type Question } from './asking/questions.ts';
import type { Revision } from './asking/revisions.ts';
import { agreement, samePlay } from './asking/taps.ts';
import { isMarked, isUnseen } from './cards/markers.ts';
import { newCards, type NewCard } from './cards/new-cards.ts';
import { loggedDie } from './dice/dice-log.ts';
import { eventsOf, stepsOf, type Account, type Evidence } from './hypothesis.ts';

/** What the table means for the game. With a `move` the app acts; the rest is for showing and asking. */
export interface Findings {
  /** What the camera enters unasked. */
  move?: Extract<Move, { kind: 'seen' }>;
  question?: Question;
  /** The dice of the last roll that it has entered. */
  rolled?: RestingDie[];
  revision?: Revision;
  /** For the empty slots. They count once they are confirmed, read surely or rolled for. */
  cards: NewCard[];
  mismatch?: Mismatch;
}

export const NO_FINDINGS: Findings = { cards: [] };

/** How long the table must be calm: before a roll in doubt is entered or asked about, before the game ends, and before a card is given up on. */
const WAIT_MS = { roll: 400, forced: 900, question: 1200, gameEnd: 4500, unclearEnd: 7000, lastCard: 6000 };
/** The game's end is clear if its last turn won other cards with less than this chance. */
const CLEAR_END = 0.002;

const calmMs = ({ now, since, photo, hands }: SteadyTable): number =>
  photo ? Infinity : hands.length > 0 ? Math.min(WAIT_MS.roll, now - since) : now - since;

/** Whether a die that has just ended the turn fits elsewhere too, so that its marker may yet be moved. */
function mayThinkAgain({ last }: Account): boolean {
  if (last?.event.type !== 'keep') return false;
  const display = cover(last.before.display, last.event.dice);
  return last.event.dice.some(({ face }) => freePlaces(display, face).length > 0);
}

/** Whether dice of the last roll that have no marker would crack a card that still lies there. */
function mayTakeMore(account: Account): boolean {
  const keep = stepsOf(account).findLast(({ event }) => event.type === 'keep' || event.type === 'roll');
  if (keep?.event.type !== 'keep') return false;
  const marked = keep.event.dice.filter((die) => die.face !== 'chip' && isMarked(account, die));
  const spare = without(keep.before.rolled, facesOf(marked));
  return account.state.display.some(
    (card) =>
      card &&
      holds(
        spare,
        digitsOf(card.code).filter((_, digit) => !card.covered[digit]),
      ),
  );
}

/** The result ends the watching, so another card that is yet to be taken must have had its time. */
function mayEnd(accounts: readonly Weighed[], table: SteadyTable): boolean {
  const haulOf = ({ state: { turns } }: Account): string =>
    String(turns.slice(-1).flatMap((turn) => (isWin(turn) ? turn.cracked.map(({ value }) => value) : [])));
  const { account } = at(accounts, 0);
  const haul = haulOf(account);
  const clear = chanceOf(accounts, (other) => other.state.phase === 'over' && haulOf(other) !== haul) < CLEAR_END;
  const going = account.cards.some((memory, slot) => memory && !memory.seen && account.state.display[slot]);
  const settled = clear && !going && !mayThinkAgain(account) && !mayTakeMore(account);
  return calmMs(table) >= (settled ? WAIT_MS.gameEnd : WAIT_MS.unclearEnd);
}

function rolledIn(account: Account, { log }: Evidence): RestingDie[] | undefined {
  const roll = stepsOf(account).findLast(({ event }) => event.type === 'roll');
  const dice = roll?.throw?.dice.flatMap((id) => loggedDie(log, id) ?? []) ?? [];
  return dice.length > 0 ? dice : undefined;
}

/** A card that is out of sight may have been cracked, but until that is settled no marker is made up for it. */
const sightedDraft = ({ account, draft }: Weighed): Draft =>
  draft.filter((die) => die.face === 'chip' || !isUnseen(account, die) || isPicked(account.picked, die));

/** What to enter and what to ask. `waits` says that time alone may change it. */
export function findingsOf(
  accounts: readonly Weighed[],
  position: Position,
  evidence: Evidence,
  isWaived: (said: Question | Mismatch) => boolean,
): { findings: Findings; waits: boolean } {
  const likeliest = at(accounts, 0);
  const [{ account }, draft] = [likeliest, sightedDraft(likeliest)];
  const [calm, over] = [calmMs(evidence.table), account.state.phase === 'over'];
  const counted = account.of.count === 'made';
  const doubt = doubtAboutRoll(accounts, evidence);
  const declared = position.state.phase === 'over';
  const ending = over && !declared && !account.of.count && !mayEnd(accounts, evidence.table);
  const stalled = waitsForLastCard(account);
  const questions: (Question | undefined)[] = [
    calm >= WAIT_MS.question ? doubt?.question : undefined,
    ending ? undefined : aboutStanding(accounts, evidence.way),
    aboutCard(account),
    ending ? undefined : lastCheck(accounts, evidence.way),
    stalled && calm >= WAIT_MS.lastCard ? { kind: 'game-over', turns: account.state.turns.length } : undefined,
  ];
  // One more photo settles what it lacks better than any answer.
  const mismatch = mismatchIn(likeliest, evidence);
  const retake = !counted && !!evidence.table.photo && mismatch?.kind === 'card-unseen' && !isWaived(mismatch);
  const question = retake || counted ? undefined : questions.find((one) => one && !isWaived(one));

  const early = !!doubt && calm < (doubt.forced ? WAIT_MS.forced : WAIT_MS.roll);
  const withheld = !!doubt?.withheld && !(doubt.question?.kind === 'roll' && isWaived(doubt.question));
  const held = declared || early || withheld || ending || (over && (retake || !!question));
  const events = eventsOf(account);
  const entered = samePlay({ events, draft }, position);
  const from = agreement(events, position.events);
  const waiting = position.state.phase === 'reveal' && account.state.phase === 'reveal';
  return {
    findings: {
      move: held || entered ? undefined : { kind: 'seen', from, events: events.slice(from), draft },
      question,
      rolled: held ? undefined : rolledIn(account, evidence),
      cards: waiting ? newCards(account, evidence, false).map(({ slot, card }) => ({ slot, card })) : [],
      mismatch: retake || (entered && !question) ? mismatch : undefined,
    },
    waits: ending || stalled || (!!doubt && calm < WAIT_MS.question),
  };
}
