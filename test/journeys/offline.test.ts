import { expect, test } from 'vitest';
import { serveApp } from '../../harness/server.ts';
import { codeKnacker } from '../../src/games/code-knacker/game.ts';
import { download, openPhone, scores } from '../support/journey.ts';
import { randomGame } from '../support/random-game.ts';

/** A short game that has every kind of turn end. */
const SEED = 827;

/** Taps, and waits for the step to show. */
async function shown(phone, tap) {
  const dice = () => phone.page.locator('ck-dice-tray .aside').count();
  const before = await dice();
  await tap();
  await expect.poll(dice, { interval: 10 }).not.toBe(before);
}

async function tapIn(phone, event) {
  if (event.type === 'reveal') {
    if (!(await phone.page.locator('ck-card-keypad').count())) await phone.tap('Type a card');
    await phone.typeCard(event.code, event.value);
  }
  if (event.type === 'roll') await phone.typeRoll(...event.faces);
  if (event.type === 'stop') await shown(phone, () => phone.tap(/^Stop and win/));
  for (const die of event.dice ?? [])
    await shown(phone, () => (die.face === 'chip' ? phone.tap('Set a chip aside') : phone.cover(die.card, die.digit)));
}

test('a whole game by taps, offline, with a reload in the middle', async () => {
  const server = await serveApp();
  const phone = await openPhone({}, server.url);
  const { page } = phone;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.stop();
  await page.context().setOffline(true);
  await page.reload();

  // The models and the WASM have never been used, so they can only come from the precache.
  await phone.lookAt('roll-1');
  await phone.tap('Just look');
  await phone.sees('These fit');
  await phone.tap('Back', 'New game', 'No camera');

  const steps = [...randomGame(SEED, 2, 3)];
  const midway = steps.findIndex(({ after }, index) => index > steps.length / 2 && after.phase === 'decide');
  for (const [index, { event, after }] of steps.entries()) {
    await tapIn(phone, event);
    if (index !== midway) continue;
    await phone.button(/^Stop and win/).waitFor();
    const before = await page.locator('ck-table').ariaSnapshot();
    await page.reload();
    await expect.poll(() => page.locator('ck-table').ariaSnapshot()).toBe(before);
    expect(await scores(phone)).toEqual(codeKnacker.outcome(after).scores);
  }

  const outcome = codeKnacker.outcome(steps.at(-1).after);
  await phone.sees(`Player ${outcome.winners[0] + 1} wins!`);
  expect(await page.locator('ck-result li b').allTextContents()).toEqual(
    outcome.scores.sort((one, other) => other - one).map((total) => `${total} million`),
  );
  expect(JSON.parse(await download(phone, 'Export the game')).events).toEqual(steps.map(({ event }) => event));
});
