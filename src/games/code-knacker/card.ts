import { clamp } from '../../core/lists.ts';
import type { Digit, Face, KeptDie } from './events.ts';

/** What is printed on a safe card. */
export interface Safe {
  code: string;
  value: number;
}

/** A safe card on the table, with its markers. */
export interface Card extends Safe {
  covered: boolean[];
}

/** The three slots. One is empty while its card is being replaced. */
export type Display = (Card | null)[];

export interface Place {
  card: number;
  digit: number;
}

export const bare = ({ code, value }: Safe): Card => ({ code, value, covered: Array.from(code, () => false) });

export const sameSafe = (one: Safe, other: Safe): boolean => one.code === other.code && one.value === other.value;

export const isCracked = (card: Card | null): card is Card => card?.covered.every(Boolean) ?? false;

export const digitsOf = (code: string): Digit[] => Array.from(code, Number) as Digit[];

export const digitAt = ({ code }: Safe, place: number): Digit => Number(code[place]) as Digit;

/** An inference from the rulebook, so only ever a suggestion. */
export const likelyValue = (code: string): number => clamp(code.length - 1, 2, 5);

export function freePlaces(display: Display, face: Face): Place[] {
  const places: Place[] = [];
  display.forEach((lying, card) => {
    lying?.covered.forEach((covered, digit) => {
      if (!covered && digitAt(lying, digit) === face) places.push({ card, digit });
    });
  });
  return places;
}

export const isSuitable = (display: Display, face: Face): boolean =>
  face === 'chip' || freePlaces(display, face).length > 0;

export function cover(display: Display, dice: readonly KeptDie[]): Display {
  return display.map((card, slot) =>
    card && dice.some((die) => die.card === slot)
      ? {
          ...card,
          covered: card.covered.map(
            (was, digit) => was || dice.some((die) => die.card === slot && die.digit === digit),
          ),
        }
      : card,
  );
}
