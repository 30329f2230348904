import { around, type Box } from '#core/geometry.ts';
import { holds } from '#core/lists.ts';
import { digitsOf } from '../../rules/card.ts';
import { SLOTS } from '../../rules/events.ts';
import { stateAtThrow, type Account } from '../hypothesis.ts';

/**
 * Where the cards lay, if the latest roll may have won all three and the game. A phone that is held up and finds nothing
 * is then likelier to see a bare table than to look elsewhere.
 */
export function bareTable({ of, rolled, cards }: Account): Box | undefined {
  const { display, pile } = stateAtThrow(of);
  const open = display.flatMap((card) => (card ? digitsOf(card.code).filter((_, digit) => !card.covered[digit]) : []));
  const spots = cards.flatMap((memory) => (memory ? [memory.spot] : []));
  return pile < SLOTS && spots.length === SLOTS && holds(rolled, open) ? around(spots) : undefined;
}
