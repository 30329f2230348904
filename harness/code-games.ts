import type { Chance } from '../src/core/chance.ts';
import { at } from '../src/core/lists.ts';
import { isAction } from '../src/games/code/cards.ts';
import { dealing } from '../src/games/code/deal.ts';
import { PILES, type GameEvent } from '../src/games/code/events.ts';
import { needOf } from '../src/games/code/practice/advice.ts';
import { claimAfter, eventOf } from '../src/games/code/practice/turns.ts';
import { legalPlays, rivalsOf, viewOf, type Player, type Turn, type View } from '../src/games/code/practice/view.ts';
import { after, start, type Dealt } from '../src/games/code/state.ts';
import { topOf } from '../src/games/code/table.ts';

export function legalTurns(view: View): Turn[] {
  const { table, hand } = view;
  const plays = legalPlays(view).map((cards): Turn => ({ kind: 'play', cards }));
  if (table.phase === 'drawn') return [...plays, { kind: 'pass' }];
  const actions = [...new Set(hand)].filter(isAction).flatMap((kind): Turn[] => {
    if (table.penalty > 0 && kind !== 'plus2') return [];
    if (kind === 'swap') return PILES.filter((pile) => topOf(table, pile)).map((pile) => ({ kind, pile }));
    return kind === 'reset' ? rivalsOf(view).map((target) => ({ kind, target })) : [{ kind }];
  });
  return [...plays, ...actions, { kind: 'draw' }];
}

/** Any legal move is as likely as any other. */
export const randomPlayer = (chance: Chance): Player => ({
  turn: (view) => chance.pick(legalTurns(view)),
  offer: ({ hand }) => chance.pick(hand),
  take: (view, offers) => chance.pick([null, ...rivalsOf(view).filter((seat) => offers[seat])]),
});

/** Random too, but never lays a card that its code needs. */
export const carefulPlayer = (chance: Chance): Player => ({
  ...randomPlayer(chance),
  turn: (view) =>
    chance.pick(
      legalTurns(view).filter(
        (turn) => turn.kind !== 'play' || turn.cards.every((card) => needOf(view, card) !== 'needed'),
      ),
    ),
});

/** Every event of a whole game, each with the state after it. Whoever can claim does so. */
export function* playGame(players: Player[], seed: number, gentle = false): Generator<[GameEvent, Dealt]> {
  const first = dealing(players.length, seed, gentle);
  let state = after(start(players.length), first) as Dealt;
  let mover = 0;
  yield [first, state];
  while (state.table.phase !== 'over') {
    const claim = claimAfter(state, mover);
    mover = state.table.player;
    const event = claim ?? eventOf(state, at(players, mover).turn(viewOf(state, mover)), players);
    state = after(state, event);
    yield [event, state];
  }
}
