import { sum } from '../../../core/lists.ts';
import type { SteadyTable } from '../../../core/reading.ts';
import type { Safe } from '../card.ts';
import { DICE } from '../state.ts';
import { cardsInView, isLeaving, rememberCards, type CardsInView } from './cards.ts';
import { looseInView, noteDice, possibleThrows } from './dice.ts';
import { followMarkers, mismatchOf, seenDraft } from './markers.ts';
import { crackedIsLeaving, rolls, turnEndings, type Evidence } from './sequels.ts';
import { lastRoll, lyingCards, type Story } from './story.ts';
import { FORGOTTEN, SURPRISE } from './surprise.ts';

const MOST_STORIES = 24;

export interface Weighed {
  story: Story;
  /** Beyond that of the likeliest story. */
  surprise: number;
}

export function evidenceOf(table: SteadyTable, deck: readonly Safe[]): Evidence {
  const found = new Map<string, CardsInView>();
  const cardsFor = (story: Story): CardsInView => {
    const lying = lyingCards(story);
    const key = lying.map((card, slot) => `${card?.code ?? ''}${isLeaving(story.cards[slot]) ? '-' : ''}`).join();
    const inView = found.get(key) ?? cardsInView(lying, table, story.cards);
    found.set(key, inView);
    return inView;
  };
  return { table, deck, cardsFor };
}

/** A story's past surprises, and what it leaves unexplained on the table just now. */
function surpriseOf(story: Story): number {
  const draft = seenDraft(story);
  const { stray, owed } = mismatchOf(story, draft);
  const leaving = crackedIsLeaving(story, draft) ? SURPRISE.cardLeaving : 0;
  return story.surprise + SURPRISE.strayMarker * stray.length + SURPRISE.lateMarker * owed.length + leaving;
}

/** Stories that are alike in this have the same future. Whose turn it is is left out: the table will never tell. */
function futureOf(story: Story): string {
  const { phase, display, pile, aside, rolled } = story.state;
  const markers = lyingCards(story).map(
    (card, slot) => `${display[slot] ? '' : '-'}${card?.code ?? ''}${card?.covered.map(Number).join('') ?? ''}`,
  );
  const roll = lastRoll(story);
  return [phase, pile, markers, aside.toSorted(), rolled, roll?.before.phase, story.accounted, story.loose.length].join(
    '|',
  );
}

function likeliest(stories: readonly Story[], table: SteadyTable): Weighed[] {
  const byFuture = new Map<string, Weighed>();
  for (const story of stories) {
    const [future, surprise] = [futureOf(story), surpriseOf(story)];
    if (surprise < (byFuture.get(future)?.surprise ?? Infinity)) byFuture.set(future, { story, surprise });
  }
  // Dice that lie unexplained may be the first of a roll, so they do not count against keeping a story.
  const hoped = [...byFuture.values()].map((weighed) => {
    const waiting = looseInView(weighed.story, table).filter(({ surprise }) => surprise > SURPRISE.face);
    const complete = waiting.length >= DICE;
    return {
      weighed,
      hope: weighed.surprise - (complete ? 0 : sum(waiting.map(({ surprise }) => surprise - SURPRISE.face))),
    };
  });
  const least = Math.min(...hoped.map(({ weighed }) => weighed.surprise));
  return hoped
    .filter(({ hope }) => hope < least + FORGOTTEN)
    .sort(
      (one, other) =>
        Number(other.weighed.surprise === least) - Number(one.weighed.surprise === least) || one.hope - other.hope,
    )
    .slice(0, MOST_STORIES)
    .map(({ weighed }) => ({ story: weighed.story, surprise: weighed.surprise - least }))
    .sort((one, other) => one.surprise - other.surprise);
}

function noted(story: Story, evidence: Evidence): Story {
  const { table } = evidence;
  const cards = rememberCards(lyingCards(story), story.cards, table, evidence.cardsFor(story));
  return followMarkers({ ...(table.settled ? noteDice(story, table) : story), cards });
}

/** Holds every story against the table, and keeps the likeliest of their sequels, in order. */
export function advance(stories: readonly Story[], evidence: Evidence, newDice: boolean): Weighed[] {
  const { table } = evidence;
  const ended = likeliest(
    stories.flatMap((story) => turnEndings(noted(story, evidence), evidence)),
    table,
  );
  if (!table.settled) return ended;
  // Dice that lay there before were tried then, unless a card was missing for it.
  const open = ended.filter(
    ({ story }) => newDice || story.state.phase === 'reveal' || story.last?.event.type === 'reveal',
  );
  const tries = open.map((weighed) => ({ ...weighed, throws: possibleThrows(weighed.story, table) }));
  const least = Math.min(0, ...tries.flatMap(({ surprise, throws }) => throws.map((one) => surprise + one.surprise)));
  const rolled = tries.flatMap(({ story, surprise, throws }) =>
    rolls(
      story,
      throws.filter((one) => surprise + one.surprise < least + FORGOTTEN),
      evidence,
    ),
  );
  return rolled.length > 0 ? likeliest([...ended.map(({ story }) => story), ...rolled], table) : ended;
}
