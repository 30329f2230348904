import { centroid, distance, middleOf, type Point } from '../core/geometry.ts';
import { at, mean, sum } from '../core/lists.ts';
import { headingChance, type Mark } from './marks.ts';

/** One way to read a card's places: along `direction`, row by row. */
export interface Layout {
  direction: Point;
  rows: Mark[][];
  /** Roughly a log chance: only differences mean anything. */
  score: number;
}

export const along = ([x, y]: Point, [dx, dy]: Point): number => x * dx + y * dy;

const position = (mark: Mark, direction: Point): number => along(middleOf(mark.box), direction);

const extent = ({ box }: Mark, [dx, dy]: Point): number => Math.hypot(box[2] * dx, box[3] * dy);

function rowsAlong(places: readonly Mark[], direction: Point, down: Point): Mark[][] {
  const rows: Mark[][] = [];
  for (const place of places.toSorted((one, other) => position(one, down) - position(other, down))) {
    const last = rows.at(-1)?.at(-1);
    if (last && position(place, down) - position(last, down) < 0.45 * extent(place, down)) at(rows, -1).push(place);
    else rows.push([place]);
  }
  return rows.map((row) => row.sort((one, other) => position(one, direction) - position(other, direction)));
}

function layoutAlong(places: readonly Mark[], values: readonly Mark[], direction: Point): Layout {
  const down: Point = [-direction[1], direction[0]];
  const rows = rowsAlong(places, direction, down);
  const crooked = rows.flatMap((row) => {
    const line = mean(row.map((place) => position(place, down)));
    return row.map((place) => ((position(place, down) - line) / extent(place, down) / 0.1) ** 2);
  });
  const middle = centroid(places.map(({ box }) => middleOf(box)));
  const corners = values.map(
    (value) =>
      Math.tanh((position(value, direction) - along(middle, direction)) / extent(value, direction)) +
      Math.tanh((position(value, down) - along(middle, down)) / extent(value, down)),
  );
  const score =
    sum([...places, ...values].map((mark) => Math.log(headingChance(mark, direction) + 0.01))) +
    1.5 * Math.max(-2, ...corners) - // The value is printed at the bottom right.
    sum(crooked) / 2 -
    4 * Math.max(0, rows.length - 2) -
    (at(rows, 0).length < at(rows, -1).length ? 1.5 : 0);
  return { direction, rows, score };
}

/** Rows run from one place to another, so each pair gives a direction to try. */
export function layoutsOf(places: readonly Mark[], values: readonly Mark[]): Layout[] {
  const middles = places.map(({ box }) => middleOf(box));
  return middles.flatMap((from) =>
    middles
      .filter((to) => to !== from)
      .map((to) =>
        layoutAlong(places, values, [(to[0] - from[0]) / distance(from, to), (to[1] - from[1]) / distance(from, to)]),
      ),
  );
}

/** A gap in a row means that a place was missed. */
export function evenlySpaced({ rows, direction }: Layout): boolean {
  return rows.every((row) =>
    row
      .slice(1)
      .every(
        (place, index) =>
          position(place, direction) - position(at(row, index), direction) < 1.85 * extent(place, direction),
      ),
  );
}
