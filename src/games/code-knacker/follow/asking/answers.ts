import { at } from '#core/lists.ts';
import type { Safe } from '../../rules/card.ts';
import type { Face } from '../../rules/events.ts';
import { stayingAside } from '../../rules/state.ts';
import type { Weighed } from '../accounts.ts';
import { withLongShots, type Beam } from '../beam.ts';
import { accountOf, followedBy, sameThrow, settled, type Account, type Hypothesis } from '../hypothesis.ts';
import { ended, rolledBy, withPile, withSafes } from './mending.ts';
import { beforeThrow, winnersOf, type Question } from './questions.ts';

/** What the players say. An answer settles one thing, and vouches for nothing else. */
export type Answer =
  | { about: 'roll'; dice: number[]; faces: Face[] }
  | { about: 'no-roll'; dice: number[] }
  | { about: 'card'; slot: number }
  | { about: 'winner'; safe: Safe; player: number | undefined }
  | { about: 'turn'; player: number }
  | { about: 'turns' | 'pile'; count: number }
  | { about: 'over' | 'not-over' }
  | { about: 'safes'; loot: number[][] }
  /** They will not say, or will fix the table, and need not hear of it again. */
  | { about: 'nothing' };

export const idsOf = (dice: readonly { id: number }[]): number[] => dice.map(({ id }) => id);

/** What is taken when nobody is there to answer. The likeliest roll or card then stands, and a later picture may still mend it. */
export function likeliestAnswer(question: Question): Answer {
  switch (question.kind) {
    case 'roll':
    case 'missing-die':
    case 'card':
    case 'game-over':
      return { about: 'nothing' };
    case 'won-or-lost':
    case 'who-won':
      return { about: 'winner', safe: question.safe, player: question.winners[0] };
    case 'whose-turn':
      return { about: 'turn', player: at(question.players, 0) };
    case 'new-turn':
      return { about: 'turns', count: at(question.turns, 0) };
    case 'pile':
      return { about: 'pile', count: at(question.counts, 0) };
    case 'safes':
      return { about: 'safes', loot: question.loot };
  }
}

/** One hypothesis may have a turn end in several ways, so an answer about that settles the accounts themselves. */
function withWinner(accounts: readonly Weighed[], safe: Safe, player: number | undefined): Hypothesis[] {
  const agrees = ({ state }: Account): boolean => {
    const winners = winnersOf(state, safe);
    return winners.at(-1) === player && (winners.length > 0 || state.phase === 'over');
  };
  return accounts.flatMap(({ account }) => (agrees(account) ? settled(account) : []));
}

function withRoll(hypothesis: Hypothesis, faces: Face[]): Hypothesis[] {
  const five = [...stayingAside(hypothesis.state), ...faces];
  const account = followedBy({ ...accountOf(hypothesis), five }, { type: 'roll', faces }, 1, hypothesis.throw);
  return account ? [settled(account)] : [];
}

function hypothesesAfter({ hypotheses, accounts }: Beam, answer: Answer, logged: number): Hypothesis[] {
  const threw = (dice: number[]) => (one: Hypothesis) => one.open && String(one.throw.dice) === String(dice);
  const alike = hypotheses.filter((one) => sameThrow(one.throw, accounts[0]?.account.of.throw ?? one.throw));
  switch (answer.about) {
    case 'roll':
      return hypotheses.filter(threw(answer.dice)).flatMap((one) => withRoll(one, answer.faces));
    case 'no-roll':
      return hypotheses
        .filter((one) => !one.open || !one.throw.dice.some((id) => answer.dice.includes(id)))
        .map((one) => ({ ...one, denied: answer.dice, throw: { ...one.throw, logged } }));
    case 'card':
      return hypotheses.map((one) => ({
        ...one,
        cards: one.cards.map(
          (memory, slot) => memory && (slot === answer.slot ? { ...memory, doubtful: false } : memory),
        ),
      }));
    case 'winner':
      return withWinner(accounts, answer.safe, answer.player);
    case 'turn':
      return rolledBy(alike, answer.player);
    case 'turns':
      return alike.filter((one) => beforeThrow(accountOf(one)).turns.length === answer.count);
    case 'pile':
      return withPile(accounts, answer.count);
    case 'over':
      return ended(accounts);
    case 'safes':
      return withSafes(accounts, answer.loot);
    case 'not-over':
    case 'nothing':
      return hypotheses;
  }
}

/** The beam that an answer leaves. It stays as it is if the table has moved on too far for the answer to fit. */
export function afterAnswer(beam: Beam, answer: Answer, logged: number): Beam {
  // Who rolled also settles every earlier doubt about the order of turns.
  const all = answer.about === 'turn' ? withLongShots(beam, beam.accounts[0]?.account.of) : beam;
  const hypotheses = hypothesesAfter(all, answer, logged).map((one) => ({
    ...one,
    told: { ...one.told, anything: true },
  }));
  return hypotheses.length > 0 ? { ...all, hypotheses } : beam;
}
