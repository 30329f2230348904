import * as v from 'valibot';
import { COLOURS, FACES } from './dice.ts';

export const MOST_ROUNDS = 100;

const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const face = v.picklist(FACES);
const code = v.pipe(v.array(face), v.length(COLOURS.length));
const count = whole(0, COLOURS.length);

export const rowSchema = v.pipe(v.array(v.nullable(face)), v.length(COLOURS.length));

export const eventSchema = v.variant('type', [
  v.object({
    type: v.literal('set-up'),
    rounds: whole(1, MOST_ROUNDS),
    /** Who gives the answers. The record holds them either way. */
    answers: v.optional(v.picklist(['app', 'maker'])),
  }),
  v.object({ type: v.literal('secret'), code }),
  v.object({ type: v.literal('roll'), faces: v.array(face) }),
  v.object({ type: v.literal('place'), row: rowSchema }),
  v.object({ type: v.literal('answer'), equal: count, tooHigh: count, tooLow: count }),
  v.object({ type: v.literal('solve'), code }),
]);

export type GameEvent = v.InferOutput<typeof eventSchema>;
export type EventOf<Type> = Extract<GameEvent, { type: Type }>;
