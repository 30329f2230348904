import { msg } from '@lit/localize';
import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Camera, ImageUp } from 'lucide';
import type { SeenDie, SteadyTable } from '../../core/reading.ts';
import { glance, type Glance } from '../../games/code-knacker/glance.ts';
import { faceOf } from '../../games/code-knacker/seen.ts';
import { die } from '../art/pieces.ts';
import { choosePhoto, iconButton, titleBar } from '../components/parts.ts';
import { cube, piecesOf, ring, spotlight } from '../components/picture-marks.ts';
import '../components/picture.ts';
import { base, page } from '../styles/base.ts';
import { adviceText, lookoutTrouble } from '../words/camera.ts';
import { facesName } from '../words/pieces.ts';
import { CameraScreen } from './screen.ts';

const VERDICTS: Record<Glance['verdict'], () => string> = {
  'no-cards': () => msg('Point at the safe cards and the dice.'),
  'no-dice': () => msg('Now roll the dice.'),
  fits: () => msg('These fit:'),
  'nothing-fits': () => msg('Nothing fits: a forced end.'),
  unsure: () => msg('No fit so far, but not every piece is clear.'),
};

function marks(table: SteadyTable, { places, faces }: Glance): unknown[] {
  const fits = (card: number, digit: number): boolean =>
    places.some((place) => place.card === card && place.digit === digit);
  const suits = (seen: SeenDie): boolean => seen.sure && faces.includes(faceOf(seen));
  const lit = [
    ...table.cards.flatMap(({ digits }, card) => digits.filter((_, digit) => fits(card, digit))),
    ...table.dice.filter(suits).map(({ box }) => box),
  ];
  return [
    ...spotlight(table, lit),
    ...table.cards.flatMap(({ digits, codeSure }, card) =>
      digits.map((box, digit) => ring(box, fits(card, digit) ? 'suitable' : codeSure ? 'seen' : 'unsure')),
    ),
    ...table.dice.map((seen) => cube(seen, suits(seen) ? 'suitable' : seen.sure ? 'seen' : 'unsure', faceOf(seen))),
  ];
}

/** Just look: what fits on any table, with no game set up. */
@customElement('ck-look')
export class LookScreen extends CameraScreen {
  static override styles = [
    base,
    page,
    css`
      :host {
        max-width: none;
        padding-inline: 8px;
      }
      main {
        display: grid;
        overflow: hidden;
      }
      footer.panel {
        align-items: center;
        justify-content: center;
        gap: 4px;
        min-height: 62px;
        padding: 4px 8px;
        font-size: 1.1rem;
        font-weight: 700;
        text-align: center;
      }
      .die {
        width: 38px;
        height: 38px;
      }
      footer.nothing-fits {
        border: 2px solid var(--alarm);
        color: var(--alarm);
      }
    `,
  ];

  protected override render(): unknown {
    const { lookout } = this;
    const { table } = lookout.follower;
    const seen = table && glance(table);
    const verdict = seen?.verdict ?? 'no-cards';
    const faces = verdict === 'fits' ? (seen?.faces ?? []) : [];
    const sources = [
      lookout.photo && iconButton(Camera, msg('Camera on'), () => lookout.watch()),
      iconButton(ImageUp, msg('Use a photo'), () => choosePhoto((file) => lookout.readPhoto(file))),
    ];
    return html`${titleBar(msg('Just look'), undefined, sources)}
      <main>
        <ck-picture
          .lookout=${lookout}
          .marks=${table && seen ? marks(table, seen) : []}
          .pieces=${piecesOf(table)}
          .hint=${lookoutTrouble(lookout) ?? adviceText(lookout.advice)}
        ></ck-picture>
      </main>
      <footer class="panel ${verdict}" aria-live="polite">
        ${VERDICTS[verdict]()} ${faces.map(die)} <span class="unseen">${facesName(faces)}</span>
      </footer>`;
  }
}
