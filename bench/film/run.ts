// One whole simulated game, as video, through the built app. SEED picks the game, and FILM_SECONDS cuts it short.
import { build } from 'vite';
import { Phone } from '../../harness/phone.ts';
import { playGame } from '../../harness/players/play-game.ts';
import type { Truth } from '../../harness/players/truth.ts';
import { serveApp } from '../../harness/server.ts';
import type { Session } from '../../src/app/session.ts';
import { packagePath } from '../../src/cli/package-files.ts';
import { sum } from '../../src/core/lists.ts';
import { rollsIn } from '../../src/games/code-knacker/moves.ts';
import type { State } from '../../src/games/code-knacker/state.ts';
import { check, report } from '../check.ts';

const SEED = Number(process.env.SEED ?? 1);
const LIMIT_MS = 1000 * Number(process.env.FILM_SECONDS ?? Infinity);
/** As many as the set-up screen starts with. */
const OPTIONS = { seats: 2 };
const GLANCE_MS = 300;

async function cameraScript(): Promise<string> {
  const lib = { entry: packagePath('bench/film/camera.ts'), formats: ['iife' as const], name: 'camera' };
  const [built] = [await build({ configFile: false, logLevel: 'error', build: { write: false, lib } })].flat();
  if (!built || !('output' in built)) throw new Error('The camera’s script could not be built.');
  return built.output[0].code;
}

/** A glance at the phone: answers whatever it asks, truly. Gives back the number of taps. */
async function answerQuestions(phone: Phone, truth: Truth): Promise<number> {
  const confirm = phone.button('Yes, that’s right');
  if (truth.state.phase === 'reveal' || !(await confirm.isVisible())) return 0;
  await confirm.click();
  return 1;
}

const scoresOf = ({ loot }: State): string => loot.map(sum).join(' to ');

async function watchGame(phone: Phone): Promise<void> {
  const { page } = phone;
  const game = playGame(SEED, OPTIONS);
  await page.addInitScript(`${await cameraScript()}\nloadFilm(${SEED}, ${JSON.stringify(OPTIONS)});`);
  await page.reload();
  await phone.tap('New game', 'Start');
  await phone.sees('Point the camera at the three cards.');
  await page.evaluate(() => window.film.play(() => window.filmHeld));

  let [ms, taps] = [0, 0];
  while (ms < Math.min(game.durationMs, LIMIT_MS)) {
    await page.waitForTimeout(GLANCE_MS);
    ms = await page.evaluate(() => window.film.ms);
    taps += await answerQuestions(phone, game.truthAt(ms));
  }

  const truth = game.truthAt(ms);
  const { state, events } = await page
    .locator('ck-table, ck-result')
    .evaluate((screen: HTMLElement & { session: Session }) => screen.session.position);
  report('game', `seed ${SEED}, ${(ms / 60_000).toFixed(1)} of ${(game.durationMs / 60_000).toFixed(1)} minutes`);
  report('rolls entered', `${rollsIn(events).length} of ${rollsIn(truth.events).length}`);
  report('taps after set-up', taps);
  const [scores, trueScores] = [scoresOf(state), scoresOf(truth.state)];
  check('wrong final score', Number(scores !== trueScores), 0, `${scores}, truly ${trueScores}`);
  check('game not over', Number(state.phase !== 'over'), 0);
  check('errors in the page', phone.troubles.length, 0, phone.troubles.join(' '));
}

const server = await serveApp();
const phone = await Phone.open(server.url);
try {
  await watchGame(phone);
} finally {
  await phone.close();
  await server.stop();
}
