import { msg, str } from '@lit/localize';
import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ImageUp } from 'lucide';
import type { Example, TeachingReport } from '../../core/teaching.ts';
import { at } from '../../core/lists.ts';
import { FACES } from '../../games/code-knacker/events.ts';
import { die } from '../art/pieces.ts';
import { choosePhoto, iconButton, titleBar } from '../components/parts.ts';
import { cube, piecesOf } from '../components/picture-marks.ts';
import '../components/picture.ts';
import { whileConnected } from '../controllers/while-connected.ts';
import { href } from '../routes.ts';
import { base, page, SIDEWAYS } from '../styles/base.ts';
import { adviceText, lookoutTrouble } from '../words/camera.ts';
import { CameraScreen } from './watching.ts';

/** Two pictures of five dice, or more pictures of fewer. */
const DICE_PER_FACE = 8;

function outcome({ verdict, dice, before, after }: TeachingReport): [heading: string, detail: string] {
  switch (verdict) {
    case 'adopted':
      return [
        msg('Your dice are learned'),
        msg(str`Of the ${dice} dice you showed, ${after} are now read without asking. Before, it was ${before}.`),
      ];
    case 'no-better':
      return [
        msg('Nothing was changed'),
        msg(
          str`The reader already reads ${before} of these ${dice} dice without asking, and the lesson does no better.`,
        ),
      ];
    case 'muddled':
      return [
        msg('The lesson was not kept'),
        msg('Some dice seem to have shown another face than the one asked for. The reader is as it was.'),
      ];
  }
}

/** Teach my dice: each face in turn, then a check of whether the lesson helps. */
@customElement('ck-teach')
export class TeachScreen extends CameraScreen {
  static override styles = [
    base,
    page,
    css`
      main {
        display: grid;
        grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
        gap: 8px;
      }
      .faces {
        justify-content: space-around;
        gap: 0;
      }
      .faces > * {
        display: flex;
        border-radius: 10px;
        opacity: 0.4;
      }
      .faces .now {
        box-shadow: 0 0 0 3px var(--glow);
        opacity: 1;
      }
      p {
        min-height: 2.6em;
        font-weight: 600;
        text-align: center;
      }
      main.report {
        display: flex;
        flex-direction: column;
        justify-content: center;
        text-align: center;
      }
      .report h2 {
        font-size: 1.5rem;
      }
      .report p {
        font-weight: 400;
      }
      @media ${SIDEWAYS} {
        main {
          grid-template: minmax(0, 1fr) / minmax(0, 1fr) 290px;
        }
        .stack {
          align-content: end;
        }
      }
    `,
  ];

  @state() private examples: Example[] = [];
  @state() private step = 0;
  @state() private report: TeachingReport | undefined;
  /** The dice last taken. The same picture twice would teach nothing. */
  @state() private taken: number[] = [];

  constructor() {
    super();
    // The lookout reports a reader that fails to load.
    const expect = (teaching: boolean): void =>
      void this.companion.reader.use((api) => api.expectTeaching(teaching)).catch(() => undefined);
    whileConnected(this, () => {
      expect(true);
      return () => expect(false);
    });
  }

  protected override render(): unknown {
    const bar = (extra?: unknown): unknown => titleBar(msg('Teach my dice'), { screen: 'settings' }, extra);
    if (this.step === FACES.length) return html`${bar()} ${this.#report()}`;
    const { lookout } = this;
    const { table } = lookout.follower;
    const dice = table?.dice ?? [];
    const ready = table?.settled && dice.some(({ id }) => !this.taken.includes(id));
    return html`${bar(iconButton(ImageUp, msg('Use a photo'), () => choosePhoto((file) => lookout.readPhoto(file))))}
      <main>
        <ck-picture
          .lookout=${lookout}
          .marks=${dice.map((seen) => cube(seen, 'suitable'))}
          .pieces=${piecesOf(table)}
          .hint=${lookoutTrouble(lookout) ?? adviceText(lookout.advice)}
        ></ck-picture>
        <div class="stack">
          <div class="row faces">
            ${FACES.map((face, step) => html`<span class=${step === this.step ? 'now' : ''}>${die(face)}</span>`)}
          </div>
          <p role="status">${this.#instruction()}</p>
          <button class="gold" ?disabled=${!ready} @click=${this.#take}>
            ${dice.length === 0 ? msg('No dice in view') : dice.length === 1 ? msg('Take this die') : msg(str`Take these ${dice.length} dice`)}
          </button>
        </div>
      </main>`;
  }

  #instruction(): string {
    const face = at(FACES, this.step);
    if (this.examples.at(-1)?.face === face) return msg('Once more: same face up, but slide and twist them a little.');
    return face === 'chip'
      ? msg('Turn all your dice to the chip, or to the six.')
      : msg(str`Turn all your dice to the ${face}.`);
  }

  #report(): unknown {
    if (!this.report) return html`<main class="report"><h2 role="status">${msg('Learning…')}</h2></main>`;
    const [heading, detail] = outcome(this.report);
    return html`<main class="report" aria-live="polite">
        <h2>${heading}</h2>
        <p>${detail}</p>
      </main>
      <footer>
        <button class="steel" @click=${() => Object.assign(this, { examples: [], step: 0, report: undefined })}>
          ${msg('Teach again')}
        </button>
        <a class="button gold grow" href=${href({ screen: 'home' })}>${msg('Done')}</a>
      </footer>`;
  }

  readonly #take = async (): Promise<void> => {
    const { reader } = this.companion;
    const [face, dice] = [at(FACES, this.step), this.lookout.follower.table?.dice ?? []];
    this.taken = dice.map(({ id }) => id);
    await reader.use((api) => api.hold());
    const cut = await reader.use((api) => api.cutExamples(dice.map(({ box }) => ({ box, face }))));
    this.examples = [...this.examples, ...cut];
    if (this.examples.filter((example) => example.face === face).length >= DICE_PER_FACE) this.step++;
    if (this.step === FACES.length) this.report = await reader.teach(this.examples);
  };
}
