import { at } from '#core/lists.ts';
import { sameSafe, type Card, type Display, type Safe } from '../rules/card.ts';
import type { GameEvent } from '../rules/events.ts';
import { isWin, turnUnderWay, type State } from '../rules/state.ts';
import { changesOf, type Change } from './replay.ts';

/** What one player did in one go: a turn, or the part of one that was played before the game was set to the table. */
export interface TurnPart {
  player: number;
  changes: Change[];
}

/** For each slot, the card that lies there and the value that it turned out to have. */
type Revalued = ({ wrong: Safe; value: number } | undefined)[];

export const endsTurn = ({ before, after }: Change): boolean => after.turns.length > before.turns.length;

/** The turn's end was never seen, and somebody else is playing. */
function breaksOff({ before, event, after }: Change): boolean {
  if (event.type !== 'resync' || !turnUnderWay(before) || after.player === before.player) return false;
  return event.aside.length === 0 || event.won.length > 0;
}

function partsOf(changes: readonly Change[], last: State): TurnPart[] {
  const parts: TurnPart[] = [];
  let from = 0;
  for (const [index, change] of changes.entries()) {
    const { before } = change;
    if (!endsTurn(change) && !breaksOff(change)) continue;
    const { player } = endsTurn(change) ? at(last.turns, before.turns.length) : before;
    parts.push({ player, changes: changes.slice(from, (from = index + 1)) });
  }
  return from < changes.length ? [...parts, { player: last.player, changes: changes.slice(from) }] : parts;
}

/** Gives states their past wins as those count in the end. States between the same two wins share the work. */
function winsAsIn(last: State): (state: State) => State {
  let wins: Pick<State, 'turns' | 'awards' | 'loot'> = last;
  return (state) => {
    if (wins.turns.length !== state.turns.length || wins.awards.length !== state.awards.length) {
      const [turns, awards] = [last.turns.slice(0, state.turns.length), last.awards.slice(0, state.awards.length)];
      const won = turns.filter(isWin).flatMap(({ player, cracked }) => cracked.map(({ value }) => ({ player, value })));
      const loot = last.loot.map((_, seat) =>
        [...won, ...awards].flatMap((card) => (card.player === seat ? card.value : [])),
      );
      wins = { turns, awards, loot };
    }
    return { ...state, turns: wins.turns, awards: wins.awards, loot: wins.loot };
  };
}

/** Going back over one change: cards that it wins are followed from here on, and those that it turns up no longer. */
function revaluedBefore(change: Change, revalued: Revalued, last: State): Revalued {
  const { before, after } = change;
  const won = endsTurn(change) ? [...at(last.turns, before.turns.length).cracked] : [];
  return before.display.map((card, slot) => {
    // A count may have struck one of the turn's cards out.
    const isWon = !after.display[slot] && won[0]?.code === card?.code;
    const [real, known] = [isWon ? won.shift() : undefined, revalued[slot]];
    if (card && real) return { wrong: card, value: real.value };
    return card && known && sameSafe(card, known.wrong) ? known : undefined;
  });
}

const withValues = (display: Display, revalued: Revalued): Display =>
  display.map((card, slot): Card | null => card && { ...card, value: revalued[slot]?.value ?? card.value });

function eventAsIn(event: GameEvent, before: State, after: State): GameEvent {
  const card = after.display[before.display.indexOf(null)];
  return event.type === 'reveal' && card ? { ...event, value: card.value } : event;
}

/** Any run of changes that reaches to a game's present, told as it is known by now. */
export function withHindsight(changes: readonly Change[]): TurnPart[] {
  const last = changes.at(-1)?.after;
  if (!last) return [];
  const withWins = winsAsIn(last);
  let [after, revalued]: [State, Revalued] = [last, []];
  const retell = (change: Change, player: number): Change => {
    revalued = revaluedBefore(change, revalued, last);
    const before = { ...withWins(change.before), player, display: withValues(change.before.display, revalued) };
    const retold = { before, event: eventAsIn(change.event, before, after), after };
    after = before;
    return retold;
  };
  return partsOf(changes, last)
    .reverse()
    .map(({ player, changes }) => ({
      player,
      changes: changes
        .reverse()
        .map((change) => retell(change, player))
        .reverse(),
    }))
    .reverse();
}

/**
 * The one account of a game, from which its log, chart, review and explanations all come. Each turn is its real
 * player's from the first roll, and each card has its real value from the start, however late that was put right.
 */
export const gameAsPlayed = (seats: number, events: readonly GameEvent[]): TurnPart[] =>
  withHindsight([...changesOf(seats, events)]);
