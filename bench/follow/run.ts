// Whole simulated games, as readings, in front of the follower. GAMES says how many, and FIRST the first seed.
import { MisreadWatch } from '../../harness/follow/misreads.ts';
import { Sitting } from '../../harness/follow/sitting.ts';
import { playGame } from '../../harness/players/play-game.ts';
import { mean, range } from '../../src/core/lists.ts';
import { check, report } from '../check.ts';

const SEEDS = range(Number(process.env.GAMES ?? 200)).map((game) => game + Number(process.env.FIRST ?? 1));

function playAll(misreads: boolean) {
  return SEEDS.map((seed) => {
    const watch = new MisreadWatch();
    const { taps, endsRight } = new Sitting(playGame(seed), seed, {
      misreads,
      onFrame: misreads ? watch.onFrame : undefined,
    }).play();
    return { seed, taps, endsRight, misreads: watch.all };
  });
}

type Games = ReturnType<typeof playAll>;

const meanTaps = (games: Games): number => mean(games.map(({ taps }) => taps.length));
const wrongSeeds = (games: Games): number[] => games.flatMap(({ seed, endsRight }) => (endsRight ? [] : seed));

function tapsByKind(games: Games): string {
  const taps = games.flatMap((game) => game.taps);
  const counts = [...new Set(taps)].map((kind) => ({ kind, count: taps.filter((tap) => tap === kind).length }));
  return counts
    .sort((one, other) => other.count - one.count)
    .map(({ kind, count }) => `${kind} ${count}`)
    .join(', ');
}

const clean = playAll(false);
check(
  `of ${SEEDS.length} games read rightly, those that end wrong`,
  wrongSeeds(clean).length,
  0,
  wrongSeeds(clean).join(),
);
check(
  'taps a game',
  meanTaps(clean),
  5,
  `at most ${Math.max(...clean.map(({ taps }) => taps.length))}; ${tapsByKind(clean)}`,
);

const misread = playAll(true);
const all = misread.flatMap(({ seed, misreads }) => misreads.map((one) => ({ ...one, seed })));
const contradicted = all.filter((one) => one.contradicted);
const silent = contradicted.filter(({ announced }) => !announced);
report(
  'with misreads, rolls read surely but wrongly',
  `${all.length}, of which ${contradicted.length} are contradicted`,
);
check(
  'contradicted and not announced',
  silent.length,
  0,
  silent.map(({ seed, ms }) => `${seed} at ${Math.round(ms / 1000)} s`).join(', '),
);
report('taps a game', `${meanTaps(misread).toFixed(2)}; ${tapsByKind(misread)}`);
report('games that end wrong', `${wrongSeeds(misread).length}: ${wrongSeeds(misread).join()}`);
