import type { Locator } from 'playwright-core';
import type { Reaction } from '../../harness/follow/reactions.ts';
import type { Phone } from '../../harness/phone.ts';
import type { Answer } from '../../src/games/code-knacker/follow/asking/answers.ts';
import type { Findings } from '../../src/games/code-knacker/follow/findings.ts';

const nameOf = (seat: number | undefined): string => (seat === undefined ? 'Nobody' : `Player ${seat + 1}`);

function labelOf(answer: Answer, { question }: Findings): string {
  switch (answer.about) {
    case 'roll':
      return question?.kind === 'missing-die' ? String(answer.faces.at(-1)) : 'Yes';
    case 'no-roll':
      return question?.kind === 'missing-die' ? 'No roll' : 'No';
    case 'winner':
      if (question?.kind === 'who-won') return nameOf(answer.player);
      return answer.player === undefined ? 'Lost: nothing fitted' : 'Won: we stopped';
    case 'turn':
      return nameOf(answer.player);
    case 'turns':
      return question?.kind === 'new-turn' && answer.count < Math.max(...question.turns) ? 'No' : 'Yes';
    case 'pile':
      return String(answer.count);
    case 'card':
    case 'over':
    case 'safes':
      return 'Yes';
    case 'not-over':
      return 'Close';
    case 'nothing':
      return question?.kind === 'game-over' ? 'No' : 'We’ll fix it';
  }
}

/** The button that gives an answer. What would take typing is left undone, and shows in the score. */
export function buttonFor(reaction: Reaction, findings: Findings, phone: Phone): Locator | undefined {
  const within = phone.page.locator(reaction.kind === 'safes' ? 'ck-count-safes' : 'ck-host-line .answers');
  return 'answer' in reaction && reaction.taps === 1
    ? phone.button(labelOf(reaction.answer, findings), within)
    : undefined;
}
