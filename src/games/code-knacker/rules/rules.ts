import { holds } from '#core/lists.ts';
import { accept, refuse } from '#core/result.ts';
import { bare, cover, digitAt, isSuitable, type Display } from './card.ts';
import { correct, correctAward, handOver, reassign, resync, revalue } from './corrections.ts';
import { count } from './count.ts';
import { SLOTS, type EventOf, type GameEvent, type KeptDie } from './events.ts';
import { emptyPile, hasBegun, join, late, leave, skip } from './family.ts';
import type { Rule, Applied } from './rule-codes.ts';
import {
  CARDS,
  cardsOnScreen,
  diceToRoll,
  emptySlots,
  isOutOfDice,
  isSolo,
  mayRoll,
  stayingAside,
  type Phase,
  type State,
} from './state.ts';
import { beginTurn, endTurn } from './turn-end.ts';

const OUT_OF_TURN: Record<Phase, Rule> = {
  reveal: 'reveal-first',
  roll: 'roll-first',
  keep: 'keep-first',
  decide: 'roll-first',
  'scores-only': 'scores-only',
  over: 'game-over',
};

type Types = readonly GameEvent['type'][];

const WHILE_SCORING: Types = ['award', 'finish', 'pause', 'resume', 'join', 'leave', 'totals'];
const NEED_REAL_CARDS: Types = ['reveal', 'correct', 'resync', 'pile-empty', 'scores-only'];
/** Everybody's result on a daily safe must have come about in the same way. */
const ON_A_DAILY_SAFE: Types = ['deal', 'roll', 'keep', 'stop', 'finish', 'pause', 'resume'];

function reveal(state: State, safe: EventOf<'reveal'>): Applied {
  const slot = state.display.indexOf(null);
  if (slot < 0) return refuse('display-full');
  return accept(beginTurn({ ...state, display: state.display.with(slot, bare(safe)), pile: state.pile - 1 }));
}

/** The whole shuffle is in the record, so neither undo nor a reload can change it. */
function deal(state: State, { cards, diceSeed }: EventOf<'deal'>): Applied {
  if (hasBegun(state)) return refuse('game-has-begun');
  return cards.length === CARDS ? accept(beginTurn({ ...state, stack: cards, diceSeed })) : refuse('deck-size');
}

function seatRival(state: State, { player, level }: EventOf<'rival'>): Applied {
  if (hasBegun(state)) return refuse('game-has-begun');
  if (!state.loot[player]) return refuse('no-such-player');
  return accept({ ...state, rivals: (state.rivals ?? state.loot.map(() => null)).with(player, level) });
}

function daily(state: State, { date }: EventOf<'daily'>): Applied {
  if (hasBegun(state)) return refuse('game-has-begun');
  return isSolo(state) && !state.rivals ? accept({ ...state, daily: date }) : refuse('daily-safe');
}

function roll(state: State, { faces }: EventOf<'roll'>): Applied {
  if (!mayRoll(state)) return refuse(OUT_OF_TURN[state.phase]);
  if (faces.length !== diceToRoll(state)) return refuse('dice-count');
  const rolled: State = { ...state, phase: 'keep', rolled: faces, aside: stayingAside(state) };
  return accept(faces.some((face) => isSuitable(state.display, face)) ? rolled : endTurn(rolled, 'nothing-fits'));
}

function misplaced(display: Display, die: KeptDie): Rule | undefined {
  if (die.face === 'chip') return undefined;
  const card = display[die.card];
  if (!card || die.digit >= card.code.length) return 'no-such-place';
  if (digitAt(card, die.digit) !== die.face) return 'digit-mismatch';
  return card.covered[die.digit] ? 'digit-covered' : undefined;
}

function keep(state: State, { dice }: EventOf<'keep'>): Applied {
  if (state.phase !== 'keep') return refuse(OUT_OF_TURN[state.phase]);
  if (dice.length === 0) return refuse('keep-at-least-one');
  const faces = dice.map((die) => die.face);
  if (!holds(state.rolled, faces)) return refuse('die-not-rolled');
  let { display } = state;
  for (const die of dice) {
    const rule = misplaced(display, die);
    if (rule) return refuse(rule);
    display = cover(display, [die]);
  }
  const aside = [...state.aside, ...faces];
  const kept: State = { ...state, phase: 'decide', display, rolled: [], aside };

  return accept(isOutOfDice(aside) ? endTurn(kept, 'out-of-dice') : kept);
}

function stop(state: State, { final }: EventOf<'stop'>): Applied {
  if (state.phase !== 'decide') return refuse(OUT_OF_TURN[state.phase]);
  return accept(endTurn(state, final ? 'cut-short' : 'stopped'));
}

/** A forced end whose roll nobody entered. */
function forcedEnd(state: State): Applied {
  if (state.phase !== 'decide') return refuse(OUT_OF_TURN[state.phase]);
  return accept(endTurn({ ...state, aside: stayingAside(state) }, 'nothing-fits'));
}

/** From here on the cards on the table are not followed, so they count with the pile. */
function dropToScores(state: State): Applied {
  const pile = state.pile + SLOTS - emptySlots(state);
  return accept({
    ...state,
    phase: 'scores-only',
    display: state.display.map(() => null),
    pile,
    rolled: [],
    aside: [],
  });
}

function award(state: State, { player, value }: EventOf<'award'>): Applied {
  if (state.phase !== 'scores-only') return refuse('not-scores-only');
  const values = state.loot[player];
  if (!values) return refuse('no-such-player');
  if (state.pile === 0) return refuse('no-cards-left');
  const loot = state.loot.with(player, [...values, value]);
  return accept({ ...state, pile: state.pile - 1, loot, awards: [...state.awards, { player, value }] });
}

export function apply(state: State, event: GameEvent): Applied {
  if (state.paused && event.type !== 'resume') return refuse('paused');
  if (state.daily && !ON_A_DAILY_SAFE.includes(event.type)) return refuse('daily-safe');
  if (event.type === 'reassign') return reassign(state, event);
  if (event.type === 'revalue') return revalue(state, event);
  if (event.type === 'correct-award') return correctAward(state, event);
  if (event.type === 'count') return count(state, event);
  if (state.phase === 'over') return refuse('game-over');
  if (state.phase === 'scores-only' && !WHILE_SCORING.includes(event.type)) return refuse('scores-only');
  if (cardsOnScreen(state) && NEED_REAL_CARDS.includes(event.type)) return refuse('cards-on-screen');
  switch (event.type) {
    case 'reveal':
      return reveal(state, event);
    case 'roll':
      return roll(state, event);
    case 'keep':
      return keep(state, event);
    case 'stop':
      return stop(state, event);
    case 'forced-end':
      return forcedEnd(state);
    case 'hand-over':
      return handOver(state, event);
    case 'resync':
      return resync(state, event);
    case 'correct':
      return correct(state, event);
    case 'scores-only':
      return dropToScores(state);
    case 'award':
      return award(state, event);
    case 'finish':
      return accept({ ...state, phase: 'over', rolled: [], aside: [] });
    case 'pause':
      return accept({ ...state, paused: true });
    case 'resume':
      return state.paused ? accept({ ...state, paused: false }) : refuse('not-paused');
    case 'skip':
      return skip(state, event);
    case 'late':
      return late(state, event);
    case 'join':
      return join(state, event);
    case 'leave':
      return leave(state, event);
    case 'totals':
      return accept({ ...state, secretTotals: event.hidden });
    case 'pile-empty':
      return emptyPile(state);
    case 'deal':
      return deal(state, event);
    case 'rival':
      return seatRival(state, event);
    case 'daily':
      return daily(state, event);
  }
}
