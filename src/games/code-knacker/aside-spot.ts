import { around, distance, encloses, frameOf, grow, middleOf, sideOf, type Box } from '../../core/geometry.ts';
import { best, mean } from '../../core/lists.ts';
import type { Reading } from '../../core/reading.ts';

const SIDES = ['above', 'left', 'right', 'below'] as const;
export type Side = (typeof SIDES)[number];

/** Where dice set aside should go. It is measured from the cards, so it stays put on the table when the phone moves. */
export function asideSpot({ cards }: Reading, side: Side): Box | undefined {
  const digits = cards.flatMap((card) => card.digits);
  if (digits.length === 0) return undefined;
  const unit = mean(digits.map(sideOf));
  const row = grow(around(digits), 1.7 * unit);
  const [[x, y, width, height], [middleX, middleY]] = [row, middleOf(row)];
  const [long, short] = [7 * unit, 2.4 * unit];
  const spots: Record<Side, Box> = {
    above: [middleX - long / 2, y - short, long, short],
    below: [middleX - long / 2, y + height, long, short],
    left: [x - short, middleY - long / 2, short, long],
    right: [x + width, middleY - long / 2, short, long],
  };
  return spots[side];
}

/** The side of the cards that is in view and furthest from where the dice are rolled. */
export function sideForAside(table: Reading): Side | undefined {
  const room = (spot: Box): number => Math.min(...table.dice.map(({ box }) => distance(middleOf(spot), middleOf(box))));
  return best(SIDES, (side) => {
    const spot = asideSpot(table, side);
    return spot && encloses(frameOf(table), spot) ? room(spot) : -Infinity;
  });
}
