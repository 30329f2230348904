import { msg, str } from '@lit/localize';
import { sum } from 'es-toolkit';
import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { ChartLine, Pencil, ScrollText } from 'lucide';
import type { KnackerSession } from '#app/games/code-knacker/session.ts';
import { at } from '#core/lists.ts';
import { endedEarly } from '#games/code-knacker/moves/family-moves.ts';
import { sameLoot } from '#games/code-knacker/rules/count.ts';
import { ranking, winnersOf, type Standing } from '#games/code-knacker/rules/ranking.ts';
import { cardsOnScreen } from '#games/code-knacker/rules/state.ts';
import '#ui/history/share-result.ts';
import '#ui/history/story.ts';
import { customElement, GamePart, on } from '#ui/kit/component.ts';
import { button, icon, seatBadge, titleBar } from '#ui/kit/parts.ts';
import { moveOnTo } from '#ui/kit/routes.ts';
import { page } from '#ui/kit/styles/base.ts';
import '#ui/kit/undo-buttons.ts';
import { cardCount, listOf } from '#ui/kit/words.ts';
import { reviewTitle } from '../coach/review.ts';
import '../daily/daily-result.ts';
import { millions } from '../pieces/words.ts';
import { logSheet } from '../table/table-sheets.ts';
import '../table/turn-notice.ts';
import { moveName } from '../table/words/moves.ts';
import { celebration, celebrationStyles } from './celebration.ts';
import './count-safes.ts';
import './personal-best.ts';
import { result } from './styles.ts';

/** A celebration, the standings and the game's story. What it takes to check or correct the game comes after those. */
@customElement('ck-result')
export class ResultScreen extends GamePart<KnackerSession> {
  static override styles = [page, celebrationStyles, result];

  /** The safes are counted first. */
  @property({ attribute: false }) inDoubt = false;
  @state() private sheet: 'review' | 'log' | 'count' | undefined;

  protected override willUpdate(): void {
    if (!this.hasUpdated && this.inDoubt) this.sheet = 'count';
  }

  #whyOver(): string | undefined {
    const { game, state } = this.session;
    if (endedEarly(game.events)) return undefined;
    return state.lastTurn ? msg('That was the last turn.') : msg('The pile cannot refill the three cards.');
  }

  protected override render(): unknown {
    const { game, state } = this.session;
    const [standings, winners, whyOver] = [ranking(state), winnersOf(state), this.#whyOver()];
    return html`<main class="stack" tabindex="0">
        <div class="stack outcome">
          ${titleBar(msg('Game over'))}
          <div class="winner" role="status">
            ${winners.length > 0 && at(standings, 0).millions > 0 ? celebration(winners, game.players) : nothing}
            <h2>${this.#headline(standings)}</h2>
            <p class="quiet">${winners.length > 0 ? this.#tieBreak(standings) : nothing}</p>
            ${state.daily ? html`<ck-daily-result></ck-daily-result>` : nothing}
            ${standings.length === 1 && !state.daily ? html`<ck-personal-best .game=${game}></ck-personal-best>` : nothing}
          </div>
          <ol class="stack panel">
            ${standings.map((standing) => this.#standing(standing, winners.includes(standing.seat)))}
          </ol>
        </div>
        <div class="stack">
          <ck-story .game=${game}></ck-story>
          <ck-share-result .game=${game}>
            <div class="row looks">
              ${button('steel', [icon(ChartLine), reviewTitle(game.events)], () => (this.sheet = 'review'))}
              ${button('steel', [icon(ScrollText), msg('Log and corrections')], () => (this.sheet = 'log'))}
            </div>
          </ck-share-result>
          ${
            whyOver
              ? html`<p class="quiet why-over">${whyOver}</p>
                  <ck-turn-notice></ck-turn-notice>`
              : nothing
          }
        </div>
      </main>
      <footer>
        <ck-undo-buttons .nameOf=${moveName}></ck-undo-buttons>
        ${button('gold grow', state.daily ? msg('Practise with other cards') : msg('Play again'), this.#again)}
      </footer>
      <div class="sheets" @dismiss=${() => (this.sheet = undefined)}>
        ${this.sheet === 'review' ? html`<ck-review></ck-review>` : nothing}
        ${this.sheet === 'log' ? logSheet(this.session, this.#countButton()) : nothing}
        ${this.sheet === 'count' ? html`<ck-count-safes .loot=${state.loot} ${on('counted', this.#count)}></ck-count-safes>` : nothing}
      </div>`;
  }

  #countButton(): unknown {
    if (cardsOnScreen(this.session.state)) return nothing;
    return button('steel', [icon(Pencil), msg('Count the safes')], () => (this.sheet = 'count'));
  }

  readonly #count = async (loot: number[][]): Promise<void> => {
    if (!sameLoot(loot, this.session.state.loot)) await this.session.play({ kind: 'count', loot });
    this.sheet = undefined;
  };

  #standing({ seat, rank, millions: total, cards }: Standing, won: boolean): unknown {
    const { players } = this.session.game;
    const name = at(players, seat);
    // The cards only count between players who are level on millions.
    const level = this.session.state.loot.filter((values) => sum(values) === total).length > 1;
    return html`<li class="row ${won ? 'first' : ''}">
      ${rank}. ${seatBadge(seat, name, players)}
      <span class="grow clip">${name} ${level ? html`<span class="quiet">${cardCount(cards)}</span>` : nothing}</span>
      <b class="prize">${millions(total)}</b>
    </li>`;
  }

  #headline(standings: Standing[]): string {
    if (standings.length === 1) return msg(str`You won ${millions(at(standings, 0).millions)}!`);
    const winners = winnersOf(this.session.state).map((seat) => at(this.session.game.players, seat));
    if (winners.length === 0) return msg('Nobody won');
    return winners.length === 1 ? msg(str`${winners[0]} wins!`) : msg(str`${listOf(winners)} share the win!`);
  }

  #tieBreak([first, second]: Standing[]): string | undefined {
    if (!first || first.millions !== second?.millions) return undefined;
    return second.rank === 1
      ? msg('Level on millions and on cards. Sharing the win is our ruling.')
      : msg(str`Level on millions, so most cards wins: ${first.cards} to ${second.cards}.`);
  }

  readonly #again = async (): Promise<void> => {
    moveOnTo(await this.companion.sessions.rematch(this.session.game));
  };
}
