import { at } from '#core/lists.ts';
import { COVERED, type SteadyTable, type Way } from '#core/reading/reading.ts';
import { afterMove, rollsIn, type Play, type Position } from '../moves/moves.ts';
import type { Safe } from '../rules/card.ts';
import { cardsOnScreen } from '../rules/state.ts';
import { afterAnswer, type Answer } from './asking/answers.ts';
import type { Mismatch } from './asking/mismatch.ts';
import { keepsQuiet, lasting, NO_PATIENCE, told, waived, type Patience } from './asking/patience.ts';
import type { Question } from './asking/questions.ts';
import { revisionOf, type Revision } from './asking/revisions.ts';
import { afterTap, firstBeam, samePlay, takesBack } from './asking/taps.ts';
import { advance, type Beam } from './beam.ts';
import { bareTable } from './cards/bare-table.ts';
import { EMPTY_LOG, logDice, logTumble } from './dice/dice-log.ts';
import { findingsOf, NO_FINDINGS, type Findings } from './findings.ts';
import { shortPhoto, withHindsight, type ShortPhoto } from './hindsight.ts';
import type { Evidence } from './hypothesis.ts';

/** What the household has told the app about its table. */
export interface Setting {
  way: Way;
  deck: readonly Safe[];
}

/** All that is known of the game before the camera. Each look at the table makes a new one. */
export interface Following {
  findings: Findings;
  beam: Beam;
  evidence: Evidence;
  met: Safe[];
  /** The game when it was last looked at, and what the camera's own move would make of it. */
  position: Position;
  expected: Play | undefined;
  /** The table that the beam was last held against, or undefined if the players have had their say since. */
  weighed: SteadyTable | undefined;
  /** The latest photo, if it lacked a card and the players have said nothing since. */
  short: ShortPhoto | undefined;
  /** The findings before any were kept quiet, and whether time alone may change them. */
  latest: ReturnType<typeof findingsOf>;
  /** What a player has taken back or denied is not entered while the table stays as it has been since this time. */
  heldBack: number | undefined;
  /** It stands until this many rolls have been made. */
  revised: { revision: Revision; until: number } | undefined;
  patience: Patience;
}

/** While a card is missing, time itself is news. */
const TICK_MS = 400;

function isNews(table: SteadyTable, { weighed, beam }: Following): boolean {
  if (
    table.since !== weighed?.since ||
    (table.settled && !weighed.settled) ||
    (table.photo && table.cards !== weighed.cards)
  )
    return true;
  if (table.now - weighed.now < TICK_MS) return false;
  return (
    (table.area !== weighed.area && !table.shaken) ||
    at(beam.accounts, 0).account.cards.some(
      (memory) =>
        memory &&
        !memory.seen &&
        memory.leftAt === undefined &&
        table.hands.length === 0 &&
        (!!table.view || !table.shaken),
    )
  );
}

function begun(position: Position, evidence: Evidence): Following {
  const [beam, latest] = [firstBeam(position, evidence), { findings: NO_FINDINGS, waits: false }];
  const unset = { expected: undefined, weighed: undefined, short: undefined, heldBack: undefined, revised: undefined };
  return { ...unset, findings: NO_FINDINGS, beam, evidence, position, met: [], latest, patience: NO_PATIENCE };
}

/** Tells what the players have done to the game from what the camera has entered. */
function noted(following: Following, position: Position, evidence: Evidence): Following {
  const { position: before, expected, beam } = following;
  if (position === before) return following;
  if (samePlay(position, before)) return { ...following, position };
  if (expected && samePlay(position, expected)) {
    const revision = revisionOf(before, position.events, position.state);
    const revised =
      revision && !following.patience.answered
        ? { revision, until: rollsIn(position.events).length + 1 }
        : following.revised;
    return {
      ...following,
      position,
      revised,
      expected: undefined,
      patience: { ...following.patience, answered: false },
    };
  }
  const heldBack = takesBack(before, position) ? evidence.table.since : undefined;
  const weighed = beam.accounts.length > 0 ? beam : advance(beam, evidence);
  return {
    ...following,
    position,
    heldBack,
    beam: afterTap(weighed, before, position, evidence),
    weighed: undefined,
    short: undefined,
    revised: undefined,
  };
}

function tableFor(seen: SteadyTable, before: Following | undefined, { state }: Position, way: Way): SteadyTable {
  if (before && !seen.view && way !== 'stand') {
    const view = seen.shaken ? before.beam.accounts.map(({ account }) => bareTable(account)).find(Boolean) : undefined;
    if (view) return { ...seen, dice: [], cards: [], parts: [], view };
    // A phone that is put down tells nothing new, so the table stays as it last saw it.
    return { ...before.evidence.table, now: seen.now, lastGap: seen.lastGap, view, shaken: true, hands: [] };
  }
  // With the cards on the screen, any in the picture are none of the game's.
  return cardsOnScreen(state) ? { ...seen, cards: [], parts: [] } : seen;
}

/** The cards that have been read surely since the camera began to look, and are not yet in the owner's deck. */
function cardsMet(deck: readonly Safe[], before: Following | undefined, { cards }: SteadyTable): Safe[] {
  const sure = cards.filter(({ code, sure }) => sure && !code.includes(COVERED));
  return [...(before?.met ?? []), ...sure].reduce<Safe[]>(
    (met, { code, value }) => ([...deck, ...met].some((safe) => safe.code === code) ? met : [...met, { code, value }]),
    [],
  );
}

/** If the rules leave no account standing, the search starts afresh from the game as it is entered. */
function advanced(beam: Beam, position: Position, evidence: Evidence): Beam {
  const next = advance(beam, evidence);
  return next.accounts.length > 0 ? next : advance(firstBeam(position, evidence), evidence);
}

/** Holds the game against the table. Call it after each frame and after each change in the game. */
export function follow(
  before: Following | undefined,
  seen: SteadyTable,
  position: Position,
  { way, deck }: Setting,
): Following | undefined {
  // The safes may well be counted in front of the camera, so it stops looking.
  if (before?.weighed && before.findings.question?.kind === 'safes' && samePlay(position, before.position))
    return before;
  const table = tableFor(seen, before, position, way);
  if (!before && !(table.settled && table.view)) return undefined;
  const news = !before || isNews(table, before);
  const tumbled = logTumble(before?.evidence.log ?? EMPTY_LOG, table);
  const met = news ? cardsMet(deck, before, table) : before.met;
  const evidence = {
    table,
    way: table.photo ? 'photo' : way,
    deck: met.length > 0 ? [...deck, ...met] : deck,
    log:
      news || position !== before.position
        ? logDice(
            tumbled,
            table,
            before?.beam.hypotheses.flatMap((one) => one.throw.dice),
          )
        : tumbled,
  };
  const following = before ? noted(before, position, evidence) : begun(position, evidence);

  const weigh = news || !following.weighed;
  const another = table.since !== before?.evidence.table.since;
  const known = another && following.short ? withHindsight(following.beam, following.short, table) : following.beam;
  const beam = weigh ? advanced(known, position, evidence) : known;
  const isWaived = (said: Question | Mismatch): boolean => keepsQuiet(following.patience, said, evidence.log.count);
  const stale = weigh || following.latest.waits || position !== before.position;
  const latest = stale ? findingsOf(beam.accounts, position, evidence, isWaived) : following.latest;
  const heldBack = following.heldBack === table.since;
  const move = heldBack ? undefined : latest.findings.move;
  const question = heldBack && latest.findings.question?.kind === 'safes' ? undefined : latest.findings.question;
  const { patience, mismatch } = lasting(following.patience, latest.findings.mismatch, table);
  const revised =
    following.revised && (!stale || rollsIn(position.events).length < following.revised.until)
      ? following.revised
      : undefined;
  return {
    ...following,
    findings: { ...latest.findings, move, question, mismatch, revision: revised?.revision },
    beam,
    evidence,
    met,
    expected: move ? afterMove(position, move) : following.expected,
    weighed: weigh ? table : following.weighed,
    short: another ? shortPhoto(known, evidence) : following.short,
    latest,
    revised,
    patience: move || !weigh ? patience : { ...patience, answered: false },
  };
}

/** Takes the players' word. The next findings enter what follows from it. */
export function answered(following: Following, answer: Answer): Following {
  const { beam, evidence, findings, patience } = following;
  const said = findings.question ?? findings.mismatch;
  const heard =
    findings.question && answer.about !== 'not-over' ? told(patience, findings.question, evidence.log.count) : patience;
  // These questions do not name the earlier wins that their answers may change.
  const movesWins = answer.about === 'turn' || answer.about === 'pile';
  return {
    ...following,
    beam: afterAnswer(beam, answer, evidence.log.count),
    weighed: undefined,
    short: answer.about === 'nothing' ? following.short : undefined,
    heldBack: answer.about === 'not-over' ? evidence.table.since : undefined,
    patience: { ...(answer.about === 'nothing' && said ? waived(patience, said) : heard), answered: !movesWins },
  };
}
