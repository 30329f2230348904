import { sum } from 'es-toolkit';
import { expect, test } from 'vitest';
import { loadFilm } from '../../../../harness/film.ts';
import { playGame } from '../../../../harness/players/play-game.ts';
import { without } from '../../../../src/core/lists.ts';
import { changesOf } from '../../../../src/games/code-knacker/log/replay.ts';
import { axeFindings, openPhone, pointedInPicture, tableFits, typeOpening } from '../../../support/browser/journey.ts';
import { tapToTheEnd } from '../../../../harness/screen-play.ts';

const standings = async ({ page }) =>
  (await page.locator('ck-result li .prize').allInnerTexts()).map((text) => parseInt(text));

test('without the box the rival plays itself to the end, through undo and a reload, and is no saved player', async () => {
  const phone = await openPhone({ allowCamera: false });
  const { page } = phone;
  const turns = () => page.locator('ck-table').evaluate(({ session }) => session.state.turns.length);
  // The rival waits while the page is hidden, which lets the test look at it in peace.
  await page.addInitScript(() =>
    Object.defineProperty(globalThis.document, 'hidden', { get: () => !globalThis.watched }),
  );
  await page.reload();
  await page.evaluate(() => (Math.random = () => 0.25));
  await phone.tap('New game');
  await page.getByLabel('Name of player 1').fill('Ada');
  await phone.tap('Add a rival');
  expect(await axeFindings(phone)).toEqual([]);
  await phone.tap(/^Superbot/, 'Superbot starts', 'No box', 'Dice on screen');
  await phone.says('Now it is Superbot’s turn.');
  await page.locator('ck-table').evaluate(async (table) => {
    for (globalThis.watched = true; !table.line.text.includes('keeps');) await new Promise(requestAnimationFrame);
    globalThis.watched = false;
  });
  await phone.says(/Superbot keeps (\d|chip)/);
  await tableFits(phone);
  await page.reload();
  await phone.tap('Faster');
  await page.evaluate(() => (globalThis.watched = true));
  await phone.tap('Roll 5 dice', /^\d, fits$/, /^Stop/);
  await expect.poll(turns).toBe(3);
  await phone.tap(/^Undo/);
  await phone.button(/^Stop/).waitFor();
  expect(await turns()).toBe(1);

  await tapToTheEnd(phone);
  const { loot } = await page.locator('ck-result').evaluate(({ session }) => session.state);
  expect(await standings(phone)).toEqual(loot.map(sum).sort((one, other) => other - one));
  await phone.tap('Luck or skill?');
  await page.getByRole('region', { name: 'Superbot' }).getByText('Every choice was a good one.').waitFor();

  await page.goto(page.url().replace(/#.*/, '#/history'));
  await phone.sees('Code Knacker, practice with a rival');
  await phone.tap('Players');
  // The game's row in the history names them both.
  await page.getByText('Code Knacker, practice with a rival').waitFor({ state: 'hidden' });
  await phone.button(/Ada/).waitFor();
  expect(await phone.button(/Superbot/).count()).toBe(0);
  await phone.tap(/Ada/);
  await phone.sees(/^(1 ahead, 0 level, 0 behind|0 ahead, 0 level, 1 behind)$/);
});

test('on a stand it points at the real pieces, and with the keypad its dice need no tap', async () => {
  const phone = await openPhone();
  await phone.lookAt('cards');
  await phone.tap('New game', 'Add a rival', /^Pipbot/, 'Pipbot starts', 'Start');
  await phone.page.getByRole('group', { name: 'Safe 13355' }).waitFor();
  await phone.tap('Use these cards');
  await phone.says('Roll five dice for Pipbot.');
  await phone.lookAt('roll-1');
  await phone.says('Pipbot keeps 2, 2 and rolls on.');
  const [digit, die] = ['ring suitable', 'cube suitable'];
  await expect.poll(() => pointedInPicture(phone)).toEqual([digit, digit, die, die]);

  await phone.tap('Menu', 'Save for later', 'New game', 'No camera');
  await typeOpening(phone);
  await phone.typeRoll(2, 2, 5, 4, 4);
  await phone.says('Pipbot keeps 2, 2, 5 and stops.');
  await phone.tap('Stop and win 2 million');
  await phone.says('Pipbot wins 2 million!');
});

const [SEED, OPTIONS] = [133, { seats: 2, only: [], way: 'photo', rivals: [undefined, 'easy'] }];

/** What the rival has to say about each roll of a game, in which the players have obeyed it. */
function ordersIn(events) {
  const changes = [...changesOf(2, events)];
  return changes.flatMap(({ event, after }, index) => {
    if (event.type !== 'roll') return [];
    const [kept, next] = changes.slice(index + 1);
    if (after.phase !== 'keep' || after.player !== 1) return undefined;
    const then = kept.after.phase !== 'decide' ? '' : next.event.type === 'stop' ? ' and stops' : ' and rolls on';
    const dice = kept.event.dice.map(({ face }) => face).join(', ');
    return `Pipbot keeps ${dice === 'chip' ? 'a chip' : dice}${then}.`;
  });
}

/** If the app has not found a die and asks for it, the players say what it shows. */
async function nameMissedDie({ page }, { faces }) {
  const line = page.locator('ck-host-line');
  const [said = ''] = await line.getByRole('status').allInnerTexts();
  const [, seen] = /I see (.*)\. And the other die\?/.exec(said) ?? [];
  const [missed] = seen ? without(faces.map(String), seen.split(', ')) : [];
  if (missed) await line.getByRole('button', { name: missed }).click();
}

test('with the camera, people roll for the rival and do as it says, for a whole game', async () => {
  const phone = await openPhone();
  const game = playGame(SEED, OPTIONS);
  const orders = ordersIn(game.events);
  const thrown = game.events.filter(({ type }) => type === 'roll');
  await loadFilm(phone, SEED, OPTIONS);
  await phone.tap('New game', 'Add a rival', /^Pipbot/, 'By photo', 'Start');
  const table = phone.page.locator('ck-table');
  const rolls = () => table.evaluate(({ session }) => session.game.events.filter(({ type }) => type === 'roll').length);
  for (const [index, [, until]] of game.showings.entries()) {
    const [, base64] = (await phone.page.evaluate((ms) => globalThis.photoAt(ms, 'image/jpeg'), until)).split(',');
    await phone.choosePhoto('Take a photo', {
      name: 'a.jpg',
      mimeType: 'image/jpeg',
      buffer: Buffer.from(base64, 'base64'),
    });
    if (index < orders.length) await expect.poll(() => nameMissedDie(phone, thrown[index]).then(rolls)).toBe(index + 1);
    if (orders[index]) await phone.says(orders[index]);
  }
  await phone.page.locator('ck-result').waitFor();
  const { loot } = game.truthAt(game.durationMs).state;
  expect(await standings(phone)).toEqual(loot.map(sum).sort((one, other) => other - one));
  expect(orders.filter(Boolean).length).toBeGreaterThan(8);
});
