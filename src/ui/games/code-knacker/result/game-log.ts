import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Footprints } from 'lucide';
import type { KnackerSession } from '#app/games/code-knacker/session.ts';
import { at, without } from '#core/lists.ts';
import { replay } from '#core/record.ts';
import { codeKnacker } from '#games/code-knacker/game.ts';
import { topicOfEnding } from '#games/code-knacker/learn/topics.ts';
import { gameLog, rollsOf, type LoggedTurn, type LoggedStep } from '#games/code-knacker/log/log.ts';
import type { Face, GameEvent } from '#games/code-knacker/rules/events.ts';
import { isForced, isWin, totalsHidden, type Turn } from '#games/code-knacker/rules/state.ts';
import { customElement, GamePart } from '#ui/kit/component.ts';
import { seatBadge, icon } from '#ui/kit/parts.ts';
import '../learn/why.ts';
import { die } from '../pieces/art.ts';
import { facesName } from '../pieces/words.ts';
import { endReason, endTitle } from '../table/words/turn.ts';
import './correct-win.ts';
import { secretResult, stepText, turnResult } from './log-words.ts';
import './turn-steps.ts';

/** A turn's summary shows these as dice, or leaves them to its steps. All other events get a line of their own. */
const ROUTINE: GameEvent['type'][] = ['reveal', 'roll', 'keep', 'stop'];

/** Every turn of a game, the latest first. In a running game, its wins can be corrected. */
@customElement('ck-game-log')
export class GameLog extends GamePart<KnackerSession | undefined> {
  static override styles = css`
    :host {
      display: block;
      width: 100%;
      max-width: 560px;
      margin-inline: auto;
      overflow-wrap: anywhere;
    }
    ol {
      list-style: none;
    }
    .roll {
      gap: 3px;
    }
    .roll .die {
      display: block;
      width: 30px;
      height: 30px;
    }
    .kept {
      display: flex;
      align-items: center;
      gap: 3px;
      margin-right: 4px;
      padding: 3px 8px 3px 3px;
      border-radius: 10px;
      background: var(--steel);
    }
    .roll > .die {
      opacity: 0.55;
    }
    small {
      margin-left: 2px;
      font-weight: 600;
    }
    .won {
      color: var(--gold-text);
    }
    .forced {
      color: var(--alarm);
    }
    .actions {
      flex-wrap: wrap;
      font-size: 0.95rem;
    }
  `;

  @property({ attribute: false }) players: readonly string[] = [];
  @property({ attribute: false }) events: readonly GameEvent[] = [];
  @state() private stepping: number | undefined;

  protected override render(): unknown {
    const turns = gameLog(this.players.length, this.events).filter(({ steps }) =>
      steps.some(({ event }) => event.type !== 'reveal'),
    );
    if (turns.length === 0) return html`<p class="quiet">${msg('Nobody has rolled yet.')}</p>`;
    const now = replay(codeKnacker, { players: [...this.players], events: [...this.events] });
    const secret = now.ok && totalsHidden(now.value);
    return html`<ol class="stack" reversed>
      ${repeat(
        turns.reverse(),
        ({ from }) => from,
        (turn) => this.#turn(turn, secret),
      )}
    </ol>`;
  }

  /** While the totals are `secret`, nothing shows what a past turn's cards were worth. */
  #turn(turn: LoggedTurn, secret: boolean): unknown {
    const { index, player, steps, end } = turn;
    const [name, rolls] = [this.players[player] ?? '', rollsOf(turn)];
    const notes = (part: LoggedStep[]): unknown[] =>
      part.filter(({ event }) => !ROUTINE.includes(event.type)).map((step) => this.#note(step, name, secret));
    if (rolls.length === 0 && !end) return html`<li class="panel stack">${notes(steps)}</li>`;
    const first = Math.max(
      0,
      steps.findIndex(({ event }) => event.type === 'roll'),
    );
    return html`<li class="panel stack">
      ${notes(steps.slice(0, first))}
      <h2 class="row">${seatBadge(player, name, this.players)} ${msg(str`Turn ${index + 1}: ${name}`)}</h2>
      ${rolls.map(({ rolled, kept }) => roll(rolled, kept))} ${notes(steps.slice(first))}
      ${end && ending(end, name, secret)} ${secret && end ? nothing : this.#closerLook(turn)}
      ${end && isWin(end) && this.session && !this.session.state.daily ? html`<ck-correct-win .turn=${index}></ck-correct-win>` : nothing}
    </li>`;
  }

  /** A card that was entered by hand shows as it counts now, where it can be corrected. */
  #note(step: LoggedStep, name: string, secret: boolean): unknown {
    const { session, players } = this;
    const text = html`<p class="quiet">${stepText(step, name, players, secret)}</p>`;
    if (!session) return text;
    const awards = step.awards.map((award) => html`<ck-correct-win .award=${award}></ck-correct-win>`);
    return step.event.type === 'award' ? awards : [text, awards];
  }

  #closerLook(turn: LoggedTurn): unknown {
    const { from, steps, end } = turn;
    const stepping = this.stepping === from;
    return html`<div class="row actions">
        <button
          class="steel grow"
          aria-expanded=${stepping}
          @click=${() => (this.stepping = stepping ? undefined : from)}
        >
          ${icon(Footprints, 18)} ${msg('Step through')}
        </button>
        ${end && html`<ck-why .topic=${topicOfEnding(end.ending)} .snapshot=${at(steps, -1)}></ck-why>`}
      </div>
      ${stepping ? html`<ck-turn-steps .turn=${turn} .players=${this.players}></ck-turn-steps>` : nothing}`;
  }
}

function roll(rolled: Face[], kept: Face[]): unknown {
  const label =
    kept.length > 0
      ? msg(str`Rolled ${facesName(rolled)}. Set aside: ${facesName(kept)}.`)
      : msg(str`Rolled ${facesName(rolled)}.`);
  return html`<div class="row roll" role="img" aria-label=${label}>
    ${kept.length > 0 ? html`<span class="kept">${kept.map(die)}<small>${msg('aside')}</small></span>` : nothing}
    ${without(rolled, kept).map(die)}
  </div>`;
}

const ending = (turn: Turn, name: string, secret: boolean): unknown =>
  html`<p>
    <b class=${isForced(turn) ? 'forced' : ''}>${endTitle(turn)}.</b> ${endReason(turn, name)}
    <b class=${isWin(turn) ? 'won' : ''}>${secret ? secretResult(turn) : turnResult(turn)}</b>
  </p>`;
