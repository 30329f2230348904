import sharp from 'sharp';
import { expect, test } from 'vitest';
import { fixture } from '../../../harness/phone.ts';
import { asHandset } from '../../support/browser/handset.ts';
import { glowingDigits, openPhone, TWOS, typeOpening } from '../../support/browser/journey.ts';

/** A phone on which `habit` runs before the app does. */
async function phoneThat(habit, options) {
  const phone = await openPhone(options);
  await phone.page.addInitScript(habit);
  await phone.page.reload();
  return phone;
}

test('a picture that freezes loses its highlights, and the camera is reopened', async () => {
  const phone = await phoneThat(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    const reopened = new Promise((resolve) => (globalThis.reopen = resolve));
    globalThis.relays = [];
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      if (globalThis.relays.length > 0) await reopened;
      const video = Object.assign(document.createElement('video'), { srcObject: await open(wanted), muted: true });
      const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 960 });
      await video.play();
      globalThis.relays.push(setInterval(() => canvas.getContext('2d').drawImage(video, 0, 0, 1280, 960), 200));
      return canvas.captureStream();
    };
  });
  await phone.lookAt('roll-1');
  await phone.tap('More', 'Check the table');
  await expect.poll(() => glowingDigits(phone, 'roll-1')).toEqual(TWOS);
  await phone.page.evaluate(() => clearInterval(globalThis.relays[0]));
  await phone.sees('Starting the camera…');
  expect(await phone.page.locator('.ring').count()).toBe(0);
  await phone.lookAt('roll-4');
  await phone.page.evaluate(() => globalThis.reopen());
  await phone.sees('Nothing fits');
});

test('a camera that is busy for a moment, has a broken lens, or is allowed later starts without a reload', async () => {
  const phone = await openPhone();
  const on = await asHandset(phone);
  const lenses = () => on(({ live }) => live().map(({ lens }) => lens));
  const again = async (change) => {
    await phone.tap('Back');
    await on(change);
    await phone.tap('More', 'Check the table');
  };
  await phone.tap('More', 'Check the table');
  await again((handset) => (handset.busyFor = 2));
  await expect.poll(lenses).toEqual(['rear']);
  await again((handset) => (handset.broken = ['rear']));
  await expect.poll(lenses).toEqual(['wide']);

  await again((handset) => Object.assign(handset, { broken: [], refused: true }));
  await phone.sees('The camera was not allowed');
  await on((handset) => [(handset.refused = false), handset.permission.dispatchEvent(new Event('change'))]);
  await expect.poll(lenses).toEqual(['rear']);
  await again((handset) => (handset.refused = true));
  await phone.sees('The camera was not allowed');
  await on((handset) => [handset.hide(true), (handset.refused = false), handset.hide(false)]);
  await expect.poll(lenses).toEqual(['rear']);

  await on((handset) => (handset.broken = ['rear', 'wide']));
  await phone.tap('Back', 'New game', 'Start', 'Adjust the camera');
  await phone.page.getByRole('combobox', { name: 'Lens' }).selectOption('The front lens');
  await expect.poll(lenses).toEqual(['front']);
});

test('a photo is taken or picked, through an input that is in the document', async () => {
  const phone = await openPhone();
  const ask = async (...taps) => {
    const [chooser] = await Promise.all([phone.page.waitForEvent('filechooser'), phone.tap(...taps)]);
    const input = await chooser.element().evaluate((one) => [one.isConnected, one.getAttribute('capture')]);
    await chooser.setFiles(fixture('game/cards.jpg'));
    return input;
  };
  await phone.tap('New game', 'By photo', 'Start');
  expect(await ask('Take a photo')).toEqual([true, 'environment']);
  expect(await ask('Menu', 'Settings', 'Use a photo')).toEqual([true, null]);
});

test('frames from a sensor that lies upside down are read upright', async () => {
  const phone = await phoneThat(() => {
    const construct = (Frame, [video]) => new Frame(video, { rotation: 180 });
    globalThis.VideoFrame = new Proxy(VideoFrame, { construct });
  });
  await phone.camera.show(await sharp(fixture('game/roll-1.jpg')).rotate(180).toBuffer());
  await phone.tap('More', 'Check the table');
  await expect.poll(() => glowingDigits(phone, 'roll-1')).toEqual(TWOS);
});

test('on an iPhone, frames come upright, sound returns after the background, and the app knows it is installed', async () => {
  const phone = await phoneThat(() => {
    // Its VideoFrame would be upside down.
    delete VideoFrame.prototype.rotation;
    globalThis.VideoFrame = new Proxy(VideoFrame, { construct: () => reportError(new Error('Read upside down')) });
    Object.assign(navigator, { standalone: true, audioSession: new EventTarget() });
    globalThis.contexts = [];
    globalThis.AudioContext = class extends AudioContext {
      notes = 0;
      constructor() {
        super();
        globalThis.contexts.push(this);
      }
      get state() {
        return this.stuck ? 'interrupted' : 'running';
      }
      get destination() {
        this.notes++;
        return super.destination;
      }
    };
  });
  const { page } = phone;
  await phone.tap('More', 'Settings');
  await phone.button('Sound').waitFor();
  expect(await page.locator('ck-install').evaluate(({ companion }) => companion.installing.done)).toBe(true);
  await phone.lookAt('cards');
  await phone.tap('Back', 'New game', 'Start', 'Use these cards');
  await phone.sees('Player 1, roll all five dice.');

  await page.evaluate(() => {
    globalThis.contexts[0].stuck = true;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await phone.lookAt('roll-1');
  await expect.poll(() => page.evaluate(() => globalThis.contexts[1]?.notes)).toBeGreaterThan(0);
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe('ambient');
});

test('a browser that is too old is told so, in its own language', async () => {
  const phone = await phoneThat(() => delete Array.prototype.toSorted, { locale: 'de-DE' });
  await phone.sees(/Dieser Browser ist zu alt.*Safari 16\.4/);
  expect(await phone.page.locator('ck-app').count()).toBe(0);
});

test('names are corrected from the table’s menu, for guests and saved players alike', async () => {
  const phone = await openPhone();
  const { page } = phone;
  const rename = async (names) => {
    await phone.tap('Menu', 'Settings', 'Rename');
    for (const [old, name] of Object.entries(names)) await page.getByLabel(`New name for ${old}`).fill(name);
    await phone.tap('Save');
  };
  const saved = () =>
    page.locator('ck-table').evaluate(({ companion }) => companion.household.players.value.map(({ name }) => name));
  await phone.tap('New game', 'No camera');
  await typeOpening(phone);
  await rename({ 'Player 1': 'Mxa' });
  await phone.sees('Mxa, roll all five dice.');
  await rename({ Mxa: 'Max', 'Player 2': 'max' });
  await phone.sees('Two players cannot have the same name.');
  await phone.tap('Close');
  await rename({ Mxa: 'Max', 'Player 2': 'Mama' });
  await phone.sees('Max, roll all five dice.');
  await page.reload();
  await phone.typeRoll(4, 4, 4, 4, 4);
  await phone.sees('Mama, roll all five dice.');
  expect(await saved()).toEqual(['Max', 'Mama']);
});

test('the demo claims no success when it saw nothing', async () => {
  const phone = await openPhone();
  await phone.page.addInitScript(() => {
    const blank = document.createElement('canvas');
    const { captureStream } = HTMLCanvasElement.prototype;
    setInterval(() => blank.getContext('2d').fillRect(0, 0, 300, 150), 100);
    HTMLCanvasElement.prototype.captureStream = () => captureStream.call(blank, 10);
  });
  await phone.page.goto(`${phone.page.url()}?blind#/demo`);
  await phone.page.locator('ck-table video').waitFor();
  await phone.button('Watch again').waitFor({ timeout: 180_000 });
  await phone.sees('The app did not keep up with the film');
});
