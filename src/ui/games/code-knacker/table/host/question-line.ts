import { msg } from '@lit/localize';
import { html } from 'lit';
import { Pencil } from 'lucide';
import type { HiddenPiece } from '#app/games/code-knacker/hidden-piece.ts';
import type { LiveScorekeeper } from '#app/games/code-knacker/live-scorekeeper.ts';
import { at } from '#core/lists.ts';
import { idsOf, type Answer as Reply } from '#games/code-knacker/follow/asking/answers.ts';
import type { Mismatch } from '#games/code-knacker/follow/asking/mismatch.ts';
import type { Question, RollQuestion } from '#games/code-knacker/follow/asking/questions.ts';
import { isPlain, tableIsRight } from '#games/code-knacker/follow/asking/table-is-right.ts';
import { topicOfMismatch } from '#games/code-knacker/learn/topics.ts';
import { FACES } from '#games/code-knacker/rules/events.ts';
import { on } from '#ui/kit/component.ts';
import { icon } from '#ui/kit/parts.ts';
import { coveringText } from '../../camera/covering-words.ts';
import '../../camera/doubtful-roll.ts';
import { mismatchText, questionText, revisionText } from '../../camera/question-words.ts';
import { die } from '../../pieces/art.ts';
import { faceName, facesName } from '../../pieces/words.ts';
import type { Answer, Line } from './line.ts';
import { whyAction } from './why-action.ts';

export interface Asker {
  scorekeeper: LiveScorekeeper;
  hiddenPiece: HiddenPiece;
  correctCard: (slot: number) => unknown;
  correctGame: () => unknown;
}

/** Whatever the camera has to ask or to point out. It holds nothing up: the players may just as well play on. */
export function questionLine(asker: Asker): Line | undefined {
  const { findings, session } = asker.scorekeeper;
  const { question, mismatch, revision } = findings;
  if (question) return { from: 'question', text: questionText(question), answers: answersTo(question, asker) };
  if (mismatch) return mismatchLine(mismatch, asker);
  return revision && { from: 'revision', sign: icon(Pencil), text: revisionText(revision, session.game.players) };
}

function answersTo(question: Question, { scorekeeper, correctCard }: Asker): Answer[] {
  const nameOf = (seat: number): string => at(scorekeeper.session.game.players, seat);
  const say = (label: string, reply: Reply): Answer => ({ label, act: () => scorekeeper.answer(reply) });
  switch (question.kind) {
    case 'roll': {
      const dice = idsOf(question.dice);
      return [
        rollAsRead(question, scorekeeper),
        say(msg('No'), { about: 'no-roll', dice }),
        say(msg('Yes'), { about: 'roll', dice, faces: question.faces }),
      ];
    }
    case 'missing-die': {
      const dice = idsOf(question.dice);
      const faces = FACES.map((face) => ({
        ...say(faceName(face), { about: 'roll', dice, faces: [...question.faces, face] }),
        picture: die(face),
      }));
      return [...faces, say(msg('No roll'), { about: 'no-roll', dice })];
    }
    case 'card':
      return [
        { label: msg('No'), act: () => correctCard(question.slot) },
        say(msg('Yes'), { about: 'card', slot: question.slot }),
      ];
    case 'won-or-lost': {
      const { safe, winners } = question;
      return [
        say(msg('Won: we stopped'), { about: 'winner', safe, player: winners.find((seat) => seat !== undefined) }),
        say(msg('Lost: nothing fitted'), { about: 'winner', safe, player: undefined }),
      ];
    }
    case 'who-won':
      return question.winners.map((player) =>
        say(player === undefined ? msg('Nobody') : nameOf(player), { about: 'winner', safe: question.safe, player }),
      );
    case 'whose-turn':
      return question.players.toSorted().map((player) => say(nameOf(player), { about: 'turn', player }));
    case 'new-turn':
      return [
        say(msg('No'), { about: 'turns', count: Math.min(...question.turns) }),
        say(msg('Yes'), { about: 'turns', count: Math.max(...question.turns) }),
      ];
    case 'pile':
      return question.counts
        .toSorted((one, other) => one - other)
        .map((count) => say(String(count), { about: 'pile', count }));
    case 'game-over':
      return [say(msg('No'), { about: 'nothing' }), say(msg('Yes'), { about: 'over' })];
    // It takes a whole sheet.
    case 'safes':
      return [];
  }
}

/** The dice as they were read, to be tapped if one is wrong. */
function rollAsRead(question: RollQuestion, scorekeeper: LiveScorekeeper): Answer {
  const { dice, faces } = question;
  return {
    label: `${facesName(faces)}. ${msg('Correct the dice')}`,
    picture: dice.map(({ sure }, index) => html`<span class=${sure ? '' : 'unsure'}>${die(at(faces, index))}</span>`),
    sheet: (dismiss) =>
      html`<ck-doubtful-roll
        .question=${question}
        ${on('corrected-dice', (rolled) => [dismiss(), scorekeeper.answer({ about: 'roll', dice: idsOf(dice), faces: rolled })])}
      ></ck-doubtful-roll>`,
  };
}

function mismatchLine(mismatch: Mismatch, { scorekeeper, hiddenPiece: { covered }, correctGame }: Asker): Line {
  const { session, options } = scorekeeper;
  const fix = { label: msg('We’ll fix it'), act: () => scorekeeper.answer({ about: 'nothing' }) };
  if (covered) return { from: 'mismatch', text: coveringText(covered.object, covered.piece), answers: [fix] };
  const takeOver = async (): Promise<void> => {
    const seen = scorekeeper.tableAsSeen;
    if (!(isPlain(seen) && (await session.play(tableIsRight(seen, session.game.events))))) correctGame();
  };
  const fixOnly = options.cardsOnScreen || mismatch.kind === 'card-unseen';
  return {
    from: 'mismatch',
    text: mismatchText(mismatch),
    action: whyAction(topicOfMismatch(mismatch, session.state), session.position),
    answers: fixOnly ? [fix] : [fix, { label: msg('The table is right'), act: takeOver }],
  };
}
