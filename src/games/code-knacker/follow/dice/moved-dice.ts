import { range, sum } from 'es-toolkit';
import { boxesAway, middleOf } from '#core/geometry.ts';
import { at, without } from '#core/lists.ts';
import { COVERED } from '#core/reading/reading.ts';
import { faceOf } from '../../reading/seen.ts';
import { isSuitable } from '../../rules/card.ts';
import { FACES } from '../../rules/events.ts';
import { DICE, emptySlots } from '../../rules/state.ts';
import { CHANCE, oneAndMore } from '../chances.ts';
import { chanceHere, usualAside } from '../habits.ts';
import { stateAtThrow, type Account, type Evidence, type Hypothesis } from '../hypothesis.ts';
import { faceChance, loggedDie, type LoggedDie } from './dice-log.ts';
import { areaOf, asMovedThere, asRolledThere, FAR, zoneOf, type Zone } from './zones.ts';

/** Dice that show up within this time of each other came together. */
export const TOGETHER_MS = 300;
/** New dice are this much likelier a roll if the phone was picked up to see them. */
export const SHOWN = { photo: 300, hand: 30, stand: 1 };
/** Dice lie about before a game far more often than its first roll is made before the camera looks. */
const LYING_ABOUT = 8;

/** The dice that have come to rest since the hypothesis' throw. */
export const looseDice = ({ throw: { logged } }: Hypothesis, { log }: Evidence): LoggedDie[] =>
  log.dice.filter(({ order }) => order > logged);

const ANY_FACES = range(DICE + 1).map((count) =>
  range(count).reduce((chance, index) => (chance * (index + 1)) / FACES.length, 1),
);

/** The chance that so many dice show the faces that they do, in any order. */
export const anyFaces = (count: number): number => at(ANY_FACES, Math.min(count, DICE));

/** The chance of what a die shows, if it is one of the five that were nowhere else when it came, and has kept its face. */
export function keptFace(
  die: LoggedDie,
  { five, rolled, of }: Account,
  { log }: Evidence,
  thrown: readonly LoggedDie[] = [],
): number {
  const unaccounted = [...five];
  for (const id of die.beside) {
    const other = loggedDie(log, id);
    if (!other || thrown.includes(other)) continue;
    const face = rolled[of.throw.dice.indexOf(id)] ?? (other.sure ? faceOf(other) : undefined);
    if (face && unaccounted.includes(face)) unaccounted.splice(unaccounted.indexOf(face), 1);
  }
  return unaccounted.reduce<number>((chance, face) => chance + faceChance(die, face), 0);
}

function groupsOf(dice: readonly LoggedDie[]): LoggedDie[][] {
  const groups: LoggedDie[][] = [];
  for (const die of dice) {
    const group = groups.at(-1);
    if (group && Math.abs(die.came - at(group, 0).came) <= TOGETHER_MS) group.push(die);
    else groups.push([die]);
  }
  return groups;
}

/** Dice with new faces that make no roll in the game: they lay about before it, or were rolled for a card that is not in sight. */
function asJumbled(
  group: readonly LoggedDie[],
  { five, of, state, cards, strangers }: Account,
  evidence: Evidence,
): number {
  const { way } = evidence;
  const found = five.length === 0 && way !== 'photo' && group.every(({ came }) => came <= of.throw.at);
  const cleared = Math.max(
    ...cards.map((memory, slot) => (memory && !state.display[slot] ? (memory.leftAt ?? Infinity) : -Infinity)),
  );
  // A photo with enough new cards lacks an old one, which keeps nobody from rolling.
  const dealt =
    evidence.table.photo && strangers.filter(({ code }) => !code.includes(COVERED)).length >= emptySlots(state);
  const waiting =
    state.phase === 'reveal' &&
    Number.isFinite(cleared) &&
    group.length >= DICE - 1 &&
    group.every(({ came }) => came >= cleared) &&
    !dealt;
  return (found ? LYING_ABOUT : waiting ? CHANCE.cardUnseen * SHOWN[way] : CHANCE.jumbled) * anyFaces(group.length);
}

/** In die sizes. */
const BESIDE = 3;

const isBeside = (one: LoggedDie, other: LoggedDie): boolean => boxesAway(one.spot, middleOf(other.spot)) < BESIDE;

/** The chance that the player of the hypothesis' throw has put dice aside just there: where others lay before, or anywhere. */
function asPutAside(
  dice: readonly LoggedDie[],
  zones: readonly (Zone | undefined)[],
  { habits, state }: Hypothesis,
): number {
  const { spread } = habits.landing;
  const far = chanceHere(habits, 'asideFar', state.player);
  if (!spread) return asMovedThere(zones, far);
  const { chance, density } = usualAside(habits, state.player);
  const asBefore = dice.reduce((all, { spot }, index) => all * density(spot) * areaOf(zones[index] ?? 0, spread), 1);
  const among = dice.filter((_, index) => (zones[index] ?? FAR) < FAR);
  const strewn = among.filter(
    (die, index) => index > 0 && among.every((other) => other === die || !isBeside(die, other)),
  );
  return chance * Math.min(1, asBefore) + (1 - chance) * asMovedThere(zones, far) * CHANCE.strewn ** strewn.length;
}

/** Dice that are swept along together may end up anywhere. */
const SWEPT = 3;

/** The chance that moved dice show when they do: only after a while, or just as the dice `along` are thrown. */
function whenMoved(group: readonly LoggedDie[], along: readonly LoggedDie[]): number {
  const late = oneAndMore(CHANCE.staysAway, group.filter((die) => die.real > 0.9 && die.fromNowhere).length);
  if (along.every(({ thrown }) => thrown === undefined)) return late;
  const sure = group.filter((die) => die.sure).length;
  // They lay still while the others tumbled, so the throwing arm has hidden them all.
  const underArm = along.some(({ thrown }) => thrown) && group.every(({ thrown }) => thrown === false);
  return underArm
    ? Math.min(late, oneAndMore(CHANCE.movesWithThrow, sure))
    : late * CHANCE.movesWithThrow ** Math.min(2, sure);
}

function mayBeSwept(group: readonly LoggedDie[], along: readonly LoggedDie[], { five }: Account): boolean {
  // After a missed roll nearly any faces may lie aside, and a new roll must not pass for those dice swept along.
  if (five.length > DICE || along.some(({ thrown }) => thrown !== undefined)) return false;
  return (group.length >= SWEPT && along.length === 0) || group.some(({ adrift }) => adrift);
}

/** A roll pays for the dice aside that its picture lacks, so a picture that is taken for none must pay alike. */
function othersChance({ cameUnseen, beside }: LoggedDie, { five, of }: Account): number {
  const lacks = cameUnseen && five.length > 0 && beside.length + 1 < DICE;
  return lacks ? 1 - chanceHere(of.habits, 'asideShows', of.state.player) : 1;
}

/** Its face fitted nowhere, so there was no call to move it. */
function isLeftOver(die: LoggedDie, of: Hypothesis): boolean {
  const [face, { aside, display }] = [faceOf(die), stateAtThrow(of)];
  return die.sure && !aside.includes(face) && !isSuitable(display, face);
}

function asGroup(
  all: readonly LoggedDie[],
  account: Account,
  evidence: Evidence,
  thrown: readonly LoggedDie[],
): number {
  const [group, { came }] = [all.filter(({ returned }) => !returned), at(all, 0)];
  const along = thrown.filter((die) => Math.abs(die.came - came) <= TOGETHER_MS);
  const zones = group.map((die) => zoneOf(die, account.of.habits.landing));
  const faces = all.reduce((chance, die) => {
    const face = keptFace(die, account, evidence, thrown) + CHANCE.turned / FACES.length;
    return chance * (die.real * face + 1 - die.real);
  }, 1);
  const [there, when] = [asRolledThere(zones), whenMoved(group, along)];
  const moves = group.length === 1 && isLeftOver(at(group, 0), account.of) ? CHANCE.nudges : CHANCE.moves;
  const putAside = asPutAside(group, zones, account.of) * oneAndMore(moves, group.length) * when;
  const whenSwept = group.length >= DICE - 1 ? Math.max(when, CHANCE.sweptSlowly) : when;
  const swept = mayBeSwept(group, along, account) ? CHANCE.sweeps * there * whenSwept : 0;
  const moved = faces * (putAside + swept) * (along.length > 0 ? 1 : othersChance(at(all, -1), account));
  const slid = chanceHere(account.of.habits, 'slides') ** (group.filter((die) => die.thrown).length ** 0.7);
  const incomplete = all.length < DICE - 1 ? CHANCE.incomplete * anyFaces(all.length) * there : 0;
  return slid * (moved + asJumbled(all, account, evidence) * there) + incomplete;
}

const sumOver = (
  groups: readonly LoggedDie[][],
  account: Account,
  evidence: Evidence,
  thrown: readonly LoggedDie[],
): number => sum(groups.map((group) => (group.length > 0 ? Math.log(asGroup(group, account, evidence, thrown)) : 0)));

/** The log-likelihood of the loose dice, as no part of any roll. */
export const asMoved = (account: Account, evidence: Evidence): number =>
  sumOver(groupsOf(looseDice(account.of, evidence)), account, evidence, []);

/** The same without the dice of a throw, for many throws out of the same `suspects`. */
export function movedBeside(
  account: Account,
  evidence: Evidence,
  suspects: readonly LoggedDie[],
): (thrown: readonly LoggedDie[]) => number {
  const groups = groupsOf(looseDice(account.of, evidence));
  const open = groups.filter((group) => group.some((die) => suspects.includes(die)));
  const others = sumOver(without(groups, open), account, evidence, []);
  return (thrown) =>
    others +
    sumOver(
      open.map((group) => group.filter((die) => !thrown.includes(die))),
      account,
      evidence,
      thrown,
    );
}
