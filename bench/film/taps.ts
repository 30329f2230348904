import { winnerOf } from '../../harness/follow/answers.ts';
import type { Reaction } from '../../harness/follow/reactions.ts';
import type { Phone } from '../../harness/phone.ts';
import type { Truth } from '../../harness/players/truth.ts';
import { faceOf } from '../../src/games/code-knacker/seen.ts';
import type { Locator } from 'playwright-core';

const nameOf = (seat: number): string => `Player ${seat + 1}`;

/** The buttons for a reaction, in turn. Later ones show only once the earlier are tapped. */
export async function* buttonsFor(
  reaction: Reaction,
  phone: Phone,
  truth: Truth,
): AsyncGenerator<Locator, undefined, undefined> {
  const { page } = phone;
  const group = (name: string): Locator => page.getByRole('group', { name, exact: true });
  switch (reaction.kind) {
    case 'cards':
      return yield phone.button('Yes, that’s right');
    case 'winner': {
      const give = (within: Locator): Locator => phone.button(`Give this win to ${nameOf(reaction.player)}`, within);
      const inNotice = give(page.locator('ck-turn-notice'));
      if (await inNotice.isVisible()) return yield inNotice;
      yield* [phone.button('Menu'), phone.button('Log of this game')];
      yield give(page.getByRole('listitem').filter({ hasText: `Turn ${reaction.turn + 1}:` }));
      return yield phone.button('Close');
    }
    case 'roll': {
      const { dice } = reaction.question;
      if (reaction.wrong === 0) return yield phone.button('Yes', group('Is this the roll?'));
      yield phone.button(/Correct the dice$/, group('Is this the roll?'));
      for (const [index, die] of dice.entries()) {
        const face = String(reaction.faces[index]);
        const open = index === dice.findIndex((other, place) => faceOf(other) !== reaction.faces[place]);
        if (open || (!die.sure && (await group('Die 1').isVisible())))
          yield phone.button(face, group(`Die ${index + 1}`));
      }
      return;
    }
    case 'table-is-right': {
      if (reaction.gameIsOver) yield* [phone.button('Menu'), phone.button('Correct the game')];
      else yield phone.button('The table is right');
      await page.waitForTimeout(500);
      if (!(await phone.button('Play on from here').isVisible())) return;
      for (const safe of truth.state.turns.flatMap(({ cracked }) => cracked)) {
        const [question, winner] = [group(`Who won ${safe.code}?`), winnerOf(safe, truth)];
        if (winner !== undefined && (await question.isVisible())) yield phone.button(nameOf(winner), question);
      }
      yield phone.button(nameOf(truth.state.player), group('Whose turn is it?'));
      return yield phone.button('Play on from here');
    }
    default:
      yield page.locator('ck-table-question .question:visible').getByRole('button').nth(reaction.choice);
  }
}
