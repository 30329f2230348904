import sharp from 'sharp';
import { expect, test } from 'vitest';
import { fixture } from '../../../harness/phone.ts';
import { axeFindings, openPhone } from '../../support/browser/journey.ts';
import { OPENING, play } from '../../support/games/play.ts';
import { openStored } from '../../support/open-stored.ts';

const WON = [2, 3, 5].map((value, index) => ({ player: index % 2, value }));
const LAST_CARDS = { type: 'resync', display: play(OPENING).display, pile: 0, player: 0, aside: [], won: WON };

/** By photo, with an empty pile. Mia has 7 million and Tom 3, and Mia has set aside all that cracks 225. */
async function atTheLastCard() {
  const phone = await openPhone();
  await phone.button('New game').waitFor();
  await phone.page.locator('ck-app').evaluate(({ companion }) => companion.household.change({ way: 'photo' }));
  await openStored(phone, ['Mia', 'Tom'], [...OPENING, LAST_CARDS]);
  await phone.withoutGuide();
  await phone.choosePhoto('Take a photo', fixture('game/roll-1.jpg'));
  await phone.button(/^Undo roll/).waitFor();
  await phone.cover(1, 0);
  await phone.cover(1, 1);
  await phone.choosePhoto('Take a photo', fixture('game/roll-2.jpg'));
  await phone.button(/^Undo roll 4, 4, 5|^Undo roll 5, 4, 4|^Undo roll 4, 5, 4/).waitFor();
  return phone;
}

const standings = ({ page }) => page.locator('ck-result ol.panel .prize').allInnerTexts();

test('when a new photo shows that the last card has gone, the safes are counted before the result', async () => {
  const phone = await atTheLastCard();
  const cloth = { create: { width: 270, height: 260, channels: 3, background: 'white' } };
  const buffer = await sharp(fixture('game/roll-2.jpg'))
    .composite([{ input: cloth, left: 500, top: 240 }])
    .toBuffer();
  await phone.cover(1, 2);
  await phone.choosePhoto('Take a photo', { name: 'gone.jpg', mimeType: 'image/jpeg', buffer });
  await phone.sees('Are these your safes?');
  expect(await phone.page.locator('ck-result').count()).toBe(0);
  expect(await axeFindings(phone)).toEqual([]);
  await phone.tap(
    /^Mia 3 cards 5 2 2/,
    'Take away a safe of 5 million',
    /^Tom 1 card 3/,
    'Add a safe of 5 million',
    'Yes',
  );
  await phone.sees('Tom wins!');
  expect(await standings(phone)).toEqual(['8 million', '4 million']);
  expect(await phone.page.locator('ck-sheet').count()).toBe(0);
});

test('so they are when a tap ends the game, and they can be counted again and the count undone', async () => {
  const phone = await atTheLastCard();
  await phone.cover(1, 2);
  await phone.tap(/^Stop/);
  await phone.sees('Are these your safes?');
  await phone.tap('Yes');
  await phone.page.locator('ck-sheet').waitFor({ state: 'detached' });
  expect(await standings(phone)).toEqual(['9 million', '3 million']);

  await phone.tap('Log and corrections', 'Count the safes', /^Tom/, 'Add a safe of 4 million', 'Yes');
  await expect.poll(() => standings(phone)).toEqual(['9 million', '7 million']);
  await phone.tap('Undo count');
  await expect.poll(() => standings(phone)).toEqual(['9 million', '3 million']);
});
