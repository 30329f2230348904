// Whole simulated games in front of the loop that the app ships. GAMES says how many for each way, FIRST the first
// seed, and WAYS which ways, such as "hand,photo".
import { range } from 'es-toolkit';
import { Sitting } from '../../harness/follow/sitting.ts';
import { countOf } from '../../src/core/lists.ts';
import { WAYS } from '../../src/core/reading/reading.ts';
import { check, report } from '../check.ts';

const SEEDS = range(Number(process.env.GAMES ?? 2000)).map((game) => game + Number(process.env.FIRST ?? 10_001));

function byKind(taps: readonly string[]): string {
  return [...new Set(taps)]
    .sort((one, other) => countOf(taps, other) - countOf(taps, one))
    .map((kind) => `${kind} ${countOf(taps, kind)}`)
    .join(', ');
}

for (const way of WAYS.filter((one) => process.env.WAYS?.includes(one) ?? true)) {
  const games = SEEDS.map((seed) => {
    const { taps, endsRight, wentWrongUnasked, recounted } = new Sitting(seed, way).play();
    return { seed, taps, endsRight, wentWrongUnasked, recounted };
  });
  const [wrong, taps] = [games.filter(({ endsRight }) => !endsRight), games.flatMap((game) => game.taps)];
  const silent = wrong.filter((game) => game.wentWrongUnasked);
  const seedsOf = (some: typeof games): string => some.map(({ seed }) => seed).join();
  check(`${way}: of ${games.length} games, those that go wrong unasked`, silent.length, 0, seedsOf(silent));
  report(`${way}: those that end wrong at all`, `${wrong.length} ${seedsOf(wrong)}`);
  report(
    `${way}: those that end wrong with no tap in the whole game`,
    `${wrong.filter((game) => game.taps.length === 0).length}`,
  );
  report(`${way}: those whose score the last count put right`, `${games.filter((game) => game.recounted).length}`);
  if (way === 'stand') check(`${way}: taps a game`, taps.length / games.length, 1, byKind(taps));
  else report(`${way}: taps a game`, `${(taps.length / games.length).toFixed(2)} ${byKind(taps)}`);
}
