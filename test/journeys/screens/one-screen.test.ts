import { expect, test } from 'vitest';
import { fixture } from '../../../harness/phone.ts';
import { LANGUAGES } from '../../../src/core/languages.ts';
import { PRACTICE_DECK } from '../../../src/games/code-knacker/deck/practice-deck.ts';
import { setUp } from '../../../src/games/code-knacker/moves/set-up.ts';
import { lookAtTable } from '../../support/browser/calm.ts';
import { axeFindings, openPhone } from '../../support/browser/journey.ts';
import { lostTexts } from '../../support/browser/legibility.ts';
import { keep, OPENING, reveal, roll, stop } from '../../support/games/play.ts';
import { openStored } from '../../support/open-stored.ts';

const SIZES = [
  [375, 553],
  [640, 360],
  [768, 1024],
  [1024, 768],
  [360, 640],
];
const SIX = ['Alexandra', 'Papa', 'Mama', 'Benjamin', 'Oma', 'Opa'];

/** A game of six, and a function that checks the table as it stands: at every size, in every language and theme. */
async function tableOf(events, settings, options) {
  const phone = await openPhone(options);
  const { page } = phone;
  const table = page.locator('ck-table');
  const change = (to) => page.locator('ck-app').evaluate(({ companion }, to) => companion.household.change(to), to);
  await phone.button('New game').waitFor();
  await change(settings);
  await phone.lookAt('cards');
  await openStored(phone, SIX, events);
  await table.waitFor({ state: 'attached' });
  await page.evaluate(`Object.assign(globalThis, { lookAtTable: ${lookAtTable}, lostTexts: ${lostTexts} })`);

  const inEveryLook = async (table, languages) => {
    const root = document.documentElement;
    const looks = [];
    for (const language of languages) {
      table.companion.household.change({ language });
      do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      while (!root.lang.startsWith(language));
      for (const theme of ['light', 'dark']) {
        root.dataset.theme = theme;
        const look = globalThis.lookAtTable(table);
        looks.push({ ...look, language, theme, faults: [...look.faults, ...globalThis.lostTexts()] });
      }
    }
    return looks;
  };
  const check = async (what, ...speakers) => {
    await expect.poll(() => table.evaluate(({ line }) => line.from), { message: what }).toBeOneOf(speakers);
    const findings = [];
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      for (const look of await table.evaluate(inEveryLook, LANGUAGES.toReversed())) {
        const { speaker, words, line, faults, language, theme } = look;
        if (!speakers.includes(speaker)) faults.push(`${speaker} speaks`);
        if (words.length > 25) faults.push(`${words.length} words: ${words.join(' ')}`);
        if (line.length === 0 || line.length > 12) faults.push(`a line of ${line.length} words: ${line.join(' ')}`);
        findings.push(...faults.map((fault) => `${width}x${height} ${language} ${theme}: ${fault}`));
      }
    }
    for (const [colorScheme, only] of [['dark'], ['light', ['color-contrast']]]) {
      await page.emulateMedia({ colorScheme });
      await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), colorScheme);
      findings.push(...(await axeFindings(phone, only)));
    }
    expect.soft(findings, what).toEqual([]);
  };
  // Few questions come from any picture that we have, so the follower's findings are put in by hand.
  const find = (finding) =>
    page.locator('ck-table-stage').evaluate(({ scorekeeper }, finding) => {
      const findings = { cards: [], ...finding };
      Object.defineProperty(scorekeeper, 'findings', { get: () => findings, set: () => undefined, configurable: true });
      scorekeeper.changed();
    }, finding);
  return { phone, table, check, change, find };
}

const ENDED = ['news', 'chore'];

test('without a camera, each state of a turn fits one screen with 25 words', async () => {
  const cards = [reveal('123123', 5), reveal('225'), reveal('13355')];
  const { phone, table, check, change } = await tableOf(cards, { camera: false, guide: false });
  // The checks see what a player sees, and notice a screen that is too small.
  await phone.page.setViewportSize({ width: 360, height: 400 });
  const { words, faults } = await table.evaluate((one) => globalThis.lookAtTable(one));
  expect(words.join(' ')).toBe('Alexandra Alexandra, roll all five dice. Take a photo');
  expect(faults).toEqual(expect.arrayContaining(['main scrolls', 'off the screen: Take a photo']));
  await check('before a roll', 'instruction');
  await phone.typeRoll(2, 2, 5, 1, 'chip');
  await change({ guide: true, coached: SIX });
  await check('a roll, with a tip', 'tip');
  await change({ guide: false });
  await check('a roll, with the coach', 'coach');
  for (const digit of [0, 1, 2]) await phone.cover(1, digit);
  await check('a cracked safe, with the coach', 'coach');
  await change({ coached: [] });
  await phone.tap('Stop and win 2 million');
  await check('a win', ...ENDED);
  await phone.tap('Type a card');
  await phone.typeCard('311', 2);
  await phone.typeRoll(4, 4, 4, 4, 4);
  await phone.typeRoll(1, 4, 4, 4, 4);
  await phone.tap(/^Undo roll/);
  await check('a forced end, with redo', ...ENDED);

  await phone.tap('Menu', 'Save for later');
  await openStored(phone, SIX, setUp({ screen: { cards: PRACTICE_DECK, dice: true } }, 1));
  await phone.tap('Roll 5 dice', /^Set a \w+ aside$/);
  await check('dice on the screen', 'instruction');
});

test('with the camera, so does each state, and a disagreement comes before the coach and a tip', async () => {
  const { phone, check, change, find } = await tableOf([], { guide: false });
  await phone.says('Now roll.');
  await check('cards to confirm', 'instruction');
  await phone.tap('Use these cards');
  await phone.lookAt('roll-1');
  await phone.says('at least one glowing die');
  await check('a roll', 'instruction');
  await phone.tap(/^Set aside:/);
  await change({ coached: SIX });
  await check('a choice, with the coach', 'coach');
  await change({ guide: true });
  await find({ mismatch: { kind: 'card-gone', code: '225', where: [] } });
  await check('a card that has gone', 'mismatch');
});

test('so does every kind of question, over a photo', async () => {
  const events = [...OPENING, roll('22544'), keep('2@10', '2@11', '5@12'), stop, reveal('311'), roll('31144')];
  const { phone, table, check, find } = await tableOf(events, { way: 'photo', guide: true, coached: SIX });
  await phone.choosePhoto('Take a photo', fixture('game/roll-3.jpg'));
  await phone.page.locator('.cube').first().waitFor();
  await table.evaluate(({ session }) =>
    session.play({
      kind: 'pick',
      face: 1,
      putBack: false,
      draft: [3, 1, 1].map((face, digit) => ({ face, card: 1, digit })),
    }),
  );

  const [safe, seats] = [{ code: '13355', value: 4 }, [0, 1, 2, 3, 4, 5]];
  const dice = [1, 2, 3, 4, 5].map((id) => ({ id, sure: id > 1 }));
  for (const finding of [
    { question: { kind: 'roll', dice, faces: [1, 2, 3, 4, 'chip'] } },
    { question: { kind: 'missing-die', dice: dice.slice(1), faces: [1, 2, 'chip', 'chip'] } },
    { question: { kind: 'card', slot: 2, card: safe } },
    { question: { kind: 'won-or-lost', safe, winners: [0] } },
    { question: { kind: 'who-won', safe, winners: [...seats, undefined] } },
    { question: { kind: 'whose-turn', players: seats } },
    { question: { kind: 'new-turn', turns: [1, 2] } },
    { question: { kind: 'pile', counts: [1, 0, 2, 3] } },
    { question: { kind: 'game-over', turns: 1 } },
    { mismatch: { kind: 'stray-marker', markers: [{ code: '13355', face: 3 }], where: [] } },
  ]) {
    await find(finding);
    const [[speaker, { kind }]] = Object.entries(finding);
    await check(kind, speaker);
  }
});
