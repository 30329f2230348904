import { at } from '../../../core/lists.ts';
import type { SteadyTable } from '../../../core/reading.ts';
import type { Safe } from '../card.ts';
import { DICE } from '../state.ts';
import { cardsInView, isLeaving, rememberCards, type CardsInView } from './cards.ts';
import { looseInView, noteDice, reliefOf, tricklingRelief } from './dice.ts';
import { followMarkers, mismatchOf, seenDraft } from './markers.ts';
import { rereads } from './rereads.ts';
import { crackedIsLeaving, rolls, strangeCards, turnEndings, type Evidence } from './sequels.ts';
import { lastRoll, lyingCards, type Story } from './story.ts';
import { FORGOTTEN, LINGERING, SURPRISE, together } from './surprise.ts';
import { possibleThrows } from './throws.ts';
import { mayHaveThrown, noteAbsence } from './unseen-throws.ts';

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
function surpriseOf(story: Story, evidence: Evidence): number {
  const draft = seenDraft(story);
  const { stray, owed } = mismatchOf(story, draft);
  const unmarked = new Set(owed.flatMap(({ card }) => (story.state.display[card] ? [] : card)));
  const late = SURPRISE.lateMarker + (['keep', 'decide'].includes(story.state.phase) ? 0 : SURPRISE.betweenTurns);
  const markers =
    SURPRISE.strayMarker * stray.length +
    late * together(owed.length) +
    SURPRISE.unmarkedCrack * together(unmarked.size);
  const leaving = crackedIsLeaving(story, draft) ? SURPRISE.cardLeaving : 0;
  const cards = leaving + SURPRISE.strangeCard * strangeCards(story, evidence);
  return story.surprise + markers + cards - tricklingRelief(story, evidence.table);
}

/** Stories that are alike in this have the same future. Whose turn it is is left out: the table will never tell. */
function futureOf(story: Story): string {
  const { phase, display, pile, aside, rolled } = story.state;
  const markers = lyingCards(story).map(
    (card, slot) => `${display[slot] ? '' : '-'}${card?.code ?? ''}${card?.covered.map(Number).join('') ?? ''}`,
  );
  const roll = lastRoll(story);
  // What the new dice cost is given back if they turn out to be a roll.
  const dice = [story.accounted, story.loose.map(({ moved }) => moved)];
  return [phase, pile, markers, aside.toSorted(), rolled, roll?.before.phase, dice].join('|');
}

/** Stories whose new dice are yet to be `tried` as a roll are not dropped for them. */
function likeliest(stories: readonly Story[], evidence: Evidence, tried: boolean): Weighed[] {
  const { table } = evidence;
  const byFuture = new Map<string, Weighed>();
  for (const story of stories) {
    const [future, surprise] = [futureOf(story), surpriseOf(story, evidence)];
    if (surprise < (byFuture.get(future)?.surprise ?? Infinity)) byFuture.set(future, { story, surprise });
  }
  const all = [...byFuture.values()].sort((one, other) => one.surprise - other.surprise);
  const least = at(all, 0).surprise;
  const hope = ({ story, surprise }: Weighed): number => {
    const waiting = looseInView(story, table).filter((loose) => loose.surprise > SURPRISE.face);
    return tried && waiting.length >= DICE ? surprise : surprise + tricklingRelief(story, table) - reliefOf(waiting);
  };
  const hoped = all.slice(1).map((weighed) => ({ weighed, hope: hope(weighed) }));
  const kept = hoped.filter(({ hope }) => hope < least + FORGOTTEN).sort((one, other) => one.hope - other.hope);
  return [at(all, 0), ...kept.slice(0, MOST_STORIES).map(({ weighed }) => weighed)]
    .map(({ story, surprise }) => ({ story, surprise: surprise - least }))
    .sort((one, other) => one.surprise - other.surprise);
}

function noted(old: Story, evidence: Evidence): Story {
  const { table } = evidence;
  const story = table.settled ? noteDice(old, table) : old;
  const seen = mayHaveThrown(story, table) ? { ...table, lastThrow: table.now } : table;
  const cards = rememberCards(lyingCards(story), story.cards, seen, evidence.cardsFor(story));
  return noteAbsence(followMarkers({ ...story, cards }), table);
}

/** Otherwise a story could sit out a whole turn that it has missed, and be as good as new once the table is cleared. */
function remembering(story: Story, evidence: Evidence): Story {
  const odd =
    SURPRISE.strayMarker * mismatchOf(story).stray.length + SURPRISE.strangeCard * strangeCards(story, evidence);
  if (odd <= story.oddest) return story;
  return { ...story, oddest: odd, surprise: story.surprise + LINGERING * (odd - story.oddest) };
}

/** Holds every story against the table, and keeps the likeliest of their sequels, in order. */
export const advance = (stories: readonly Story[], evidence: Evidence, newDice: boolean): Weighed[] =>
  sequelsOf(stories, evidence, newDice).map(({ story, surprise }) => ({
    story: remembering(story, evidence),
    surprise,
  }));

function sequelsOf(stories: readonly Story[], evidence: Evidence, newDice: boolean): Weighed[] {
  const { table } = evidence;
  if (stories.length === 0) return [];
  const sequels = stories
    .map((story) => noted(story, evidence))
    .flatMap((story) => [story, ...rereads(story, table)])
    .flatMap((story) => turnEndings(story, evidence));
  const ended = likeliest(sequels, evidence, false);
  if (!table.settled) return ended;
  // Dice that lay there before were tried then, unless a card was missing for it.
  const open = ended.filter(
    ({ story }) => newDice || story.state.phase === 'reveal' || story.last?.event.type === 'reveal',
  );
  const tries = open.map(({ story }) => ({ story, throws: possibleThrows(story, table) }));
  const least = Math.min(
    at(ended, 0).story.surprise,
    ...tries.flatMap(({ story, throws }) => throws.map((one) => story.surprise + one.surprise)),
  );
  const rolled = tries.flatMap(({ story, throws }) =>
    rolls(
      story,
      throws.filter((one) => story.surprise + one.surprise < least + FORGOTTEN),
      evidence,
    ),
  );
  if (rolled.length === 0) return ended;
  const all = [...ended.map(({ story }) => story), ...rolled.flatMap((story) => turnEndings(story, evidence))];
  return likeliest(all, evidence, true);
}
