import { wholeSchema } from '#core/record.ts';

import * as v from 'valibot';

export const DIGITS = [1, 2, 3, 4, 5] as const;
export const FACES = [...DIGITS, 'chip'] as const;
export const VALUES = [2, 3, 4, 5] as const;
export const SLOTS = 3;
/** How well a rival plays. */
export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type Digit = (typeof DIGITS)[number];
export type Face = (typeof FACES)[number];
export type Level = (typeof LEVELS)[number];

const value = v.pipe(v.number(), v.values(VALUES));
const code = v.pipe(v.string(), v.regex(/^[1-5]{3,6}$/));

export const dateSchema = v.pipe(v.string(), v.isoDate());
export const safeSchema = v.object({ code, value });
const card = v.object({ code, value, covered: v.array(v.boolean()) });

const keptDie = v.variant('face', [
  v.object({ face: v.literal('chip'), card: v.optional(v.never()), digit: v.optional(v.never()) }),
  v.object({ face: v.picklist(DIGITS), card: wholeSchema, digit: wholeSchema }),
]);

export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('reveal'), code, value }),
  v.object({ type: v.literal('roll'), faces: v.array(v.picklist(FACES)) }),
  v.object({ type: v.literal('keep'), dice: v.array(keptDie) }),
  v.object({
    type: v.literal('stop'),
    /** The players ended the game in the middle of this turn. */
    final: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('correct'), card: wholeSchema, ...card.entries }),
  v.object({ type: v.literal('forced-end') }),
  v.object({ type: v.literal('reassign'), turn: wholeSchema, player: wholeSchema }),
  v.object({ type: v.literal('revalue'), turn: wholeSchema, card: wholeSchema, value }),
  v.object({ type: v.literal('correct-award'), award: wholeSchema, player: v.nullable(wholeSchema), value }),
  v.object({
    type: v.literal('hand-over'),
    player: wholeSchema,
    /** The turn whose real player showed the order to be wrong. Without it, that is the present one. */
    turn: v.optional(wholeSchema),
  }),
  v.object({
    type: v.literal('resync'),
    display: v.pipe(v.array(v.nullable(card)), v.length(SLOTS)),
    pile: wholeSchema,
    player: wholeSchema,
    aside: v.array(v.picklist(FACES)),
    won: v.array(v.object({ player: wholeSchema, value })),
  }),
  v.object({ type: v.literal('scores-only') }),
  v.object({ type: v.literal('award'), player: wholeSchema, value }),
  v.object({ type: v.literal('finish') }),
  v.object({ type: v.literal('count'), loot: v.array(v.array(value)) }),
  v.object({ type: v.literal('pause') }),
  v.object({ type: v.literal('resume') }),
  v.object({ type: v.literal('skip'), player: wholeSchema }),
  v.object({ type: v.literal('late'), player: wholeSchema }),
  v.object({ type: v.literal('join'), player: wholeSchema, after: wholeSchema }),
  v.object({ type: v.literal('leave'), player: wholeSchema }),
  v.object({ type: v.literal('totals'), hidden: v.boolean() }),
  v.object({ type: v.literal('pile-empty') }),
  v.object({ type: v.literal('deal'), cards: v.array(safeSchema), diceSeed: v.optional(wholeSchema) }),
  v.object({ type: v.literal('rival'), player: wholeSchema, level: v.picklist(LEVELS) }),
  v.object({ type: v.literal('daily'), date: dateSchema }),
]);

/** A die set aside: a chip, or a digit and the place that its marker covers. */
export type KeptDie = v.InferOutput<typeof keptDie>;
export type GameEvent = v.InferOutput<typeof eventSchema>;
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

export const correctsWin = (event: GameEvent): event is EventOf<'reassign' | 'revalue' | 'correct-award'> =>
  event.type === 'reassign' || event.type === 'revalue' || event.type === 'correct-award';
