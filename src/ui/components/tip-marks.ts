import type { SVGTemplateResult } from 'lit';
import type { Umpire } from '../../app/umpire.ts';
import type { RestingDie, SteadyTable } from '../../core/reading.ts';
import { cover } from '../../games/code-knacker/card.ts';
import type { Scene } from '../../games/code-knacker/log.ts';
import { faceOf, locateCards } from '../../games/code-knacker/seen.ts';
import type { Tip } from '../../games/code-knacker/tips.ts';
import { pointerAt } from '../art/pointer.ts';

/** Arrows on the real digits and dice that the guide or the coach speaks of. */
export function tipMarks(
  table: SteadyTable,
  { state, draft }: Scene,
  tip: Pick<Tip, 'places' | 'rolled' | 'aside'>,
  umpire: Umpire,
): SVGTemplateResult[] {
  const located = locateCards(cover(state.display, draft), table.cards);
  const followed = table.dice.some((die) => umpire.evidence.faceOf(die));
  const meant = (die: RestingDie): boolean => {
    const face = umpire.evidence.faceOf(die) ?? faceOf(die);
    return tip.aside.includes(face) || (tip.rolled.includes(face) && (!followed || !!umpire.evidence.faceOf(die)));
  };
  return [
    ...tip.places.flatMap(({ card, digit }) => located[card]?.digits.slice(digit, digit + 1) ?? []),
    ...table.dice.filter(meant).map((die) => die.box),
  ].map(pointerAt);
}
