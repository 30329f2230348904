import { around, boxAt, boxesAway, centroid, encloses, frameOf, grow, middleOf, sideOf } from '../core/geometry.ts';
import type { Box, Size } from '../core/geometry.ts';
import { at, best, mean, sum } from '../core/lists.ts';
import type { SeenCard } from '../core/reading.ts';
import { CODE_LENGTH, likelyValue } from '../core/safe.ts';
import { along, evenlySpaced, layoutsOf, type Layout } from './layout.ts';
import type { Mark } from './marks.ts';

const SURE_MARK = 0.85;
const FAINT = 0.4;
/** By how much the chosen reading order must beat any other. */
const SURE_ORDER = 2.5;

interface Group {
  places: Mark[];
  values: Mark[];
}

/** A box of one place's size, where these places take the middle of their code to be. */
const meetingPoint = (places: readonly Mark[]): Box =>
  boxAt(
    centroid(places.map((place) => place.codeMiddle)),
    mean(places.map(({ box }) => box[2])),
    mean(places.map(({ box }) => box[3])),
  );

/** Joins the places that point to the same middle, nearest first. */
function groupPlaces(places: readonly Mark[]): Mark[][] {
  let groups = places.map((place) => [place]);
  for (;;) {
    const points = groups.map(meetingPoint);
    const pairs = points.flatMap((point, one) =>
      points.slice(0, one).map((otherPoint, other) => ({ one, other, apart: boxesAway(point, middleOf(otherPoint)) })),
    );
    const nearest = best(pairs, ({ apart }) => -apart);
    if (!nearest || nearest.apart > 1.6) return groups;
    const joined = [...at(groups, nearest.one), ...at(groups, nearest.other)];
    groups = [...groups.filter((_, index) => index !== nearest.one && index !== nearest.other), joined];
  }
}

const strength = (mark: Mark): number => mark.score * mark.chance;

/** How far the places lie from where they take their own middle to be. A missed or a false place shows in this. */
const offCentre = (places: readonly Mark[]): number =>
  boxesAway(meetingPoint(places), centroid(places.map(({ box }) => middleOf(box))));

/** A faint find stays in a code only if the code is lopsided without it. */
function withoutStrays(group: readonly Mark[]): Mark[] {
  const places = group.toSorted((one, other) => strength(other) - strength(one)).slice(0, CODE_LENGTH.max);
  const [rest, faintest] = [places.slice(0, -1), at(places, -1)];
  const stray = rest.length >= CODE_LENGTH.min && strength(faintest) < FAINT && offCentre(rest) < offCentre(places);
  return stray ? withoutStrays(rest) : places;
}

function groupMarks(marks: readonly Mark[]): Group[] {
  const groups: Group[] = groupPlaces(marks.filter((mark) => mark.kind === 'place'))
    .filter((places) => places.length >= CODE_LENGTH.min)
    .map((places) => ({ places: withoutStrays(places), values: [] }));
  for (const value of marks.filter((mark) => mark.kind === 'value')) {
    const away = ({ places }: Group): number => boxesAway(meetingPoint(places), value.codeMiddle);
    const home = best(groups, (group) => -away(group));
    if (home && away(home) < 2.2) home.values.push(value);
  }
  return groups;
}

function readValue({ places, values }: Group): { value: number; sure: boolean } {
  const clearest = best(values, strength);
  if (!clearest) return { value: likelyValue(places), sure: false };
  const disputed = values.some((value) => value.symbol !== clearest.symbol && strength(value) > 0.4);
  return { value: Number(clearest.symbol), sure: clearest.chance >= SURE_MARK && !disputed };
}

/** The places agree on where their middle is, and none can be beyond the picture's edge. */
function looksComplete({ places }: Group, layout: Layout, size: Size): boolean {
  const boxes = places.map(({ box }) => box);
  const inView = encloses(frameOf(size), grow(around(boxes), 0.3 * sideOf(at(boxes, 0))));
  return offCentre(places) < 0.4 && inView && evenlySpaced(layout);
}

function readCard(group: Group, layouts: Layout[], size: Size): SeenCard {
  const layout = at(layouts, 0);
  const places = layout.rows.flat();
  const rival = layouts.find((other) => other.rows.flat().some((place, index) => place !== places[index]));
  const { value, sure } = readValue(group);
  const codeSure =
    places.every((place) => place.chance >= SURE_MARK) &&
    layout.score - (rival?.score ?? -Infinity) >= SURE_ORDER &&
    looksComplete(group, layout, size);
  const code = places.map((place) => place.symbol).join('');
  return { code, value, sure: sure && codeSure, codeSure, digits: places.map((place) => place.box) };
}

/** Puts marks together into cards, from left to right as the cards themselves are read. */
export function assembleCards(marks: readonly Mark[], size: Size): SeenCard[] {
  const byScore = (one: Layout, other: Layout): number => other.score - one.score;
  const groups = groupMarks(marks).map((group) => ({
    ...group,
    layouts: layoutsOf(group.places, group.values).sort(byScore),
  }));
  const directions = groups.map(({ layouts }) => at(layouts, 0).direction);
  const cards = groups.map((group, index) => {
    // The cards of a display mostly face the same way, which settles one that reads alike upside down.
    const others = directions.filter((_, other) => other !== index);
    const agreed = group.layouts.map((layout) => ({
      ...layout,
      score: layout.score + sum(others.map((direction) => along(direction, layout.direction))),
    }));
    return readCard(group, agreed.sort(byScore), size);
  });
  const left = (card: SeenCard): number => along(middleOf(around(card.digits)), centroid(directions));
  return cards.sort((one, other) => left(one) - left(other));
}
