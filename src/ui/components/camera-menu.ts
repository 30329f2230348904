import { msg } from '@lit/localize';
import { html } from 'lit';
import { Camera, CameraOff, CheckCheck, ImageDown, ImageUp, ListOrdered, Maximize2, SquareDashed } from 'lucide';
import type { Household } from '../../app/household.ts';
import type { Lookout } from '../../app/lookout.ts';
import type { Session } from '../../app/session.ts';
import type { Umpire } from '../../app/umpire.ts';
import { cardsOnScreen } from '../../games/code-knacker/state.ts';
import type { MenuItems } from './menu-parts.ts';
import { choosePhoto } from './parts.ts';
import './rolling-area.ts';
import './table-is-right.ts';

/** What a game with real pieces has. */
export interface RealTable {
  lookout: Lookout;
  umpire: Umpire;
  enlarge: () => void;
}

export function cameraItems(session: Session, household: Household, table: RealTable): MenuItems {
  const { lookout, umpire, enlarge } = table;
  const [live, seen] = [lookout.camera.status === 'on', !!lookout.follower.table];
  const realCards = !cardsOnScreen(session.state);
  const toggle = (): void => {
    household.change({ camera: !live });
    if (live) lookout.stop();
    else void lookout.watch();
  };
  return [
    { shape: live ? CameraOff : Camera, label: live ? msg('Camera off') : msg('Camera on'), act: toggle },
    { shape: ImageUp, label: msg('Use a photo'), act: () => choosePhoto((file) => lookout.readPhoto(file)) },
    realCards && {
      shape: CheckCheck,
      label: msg('The table is right'),
      sheet: (dismiss) =>
        html`<ck-table-is-right
          .session=${session}
          .seen=${umpire.tableAsSeen}
          @dismiss=${dismiss}
        ></ck-table-is-right>`,
    },
    realCards && { shape: Maximize2, label: msg('Large view'), act: enlarge },
    live &&
      seen && {
        shape: SquareDashed,
        label: msg('Rolling area'),
        sheet: (dismiss) => html`<ck-rolling-area .lookout=${lookout} @dismiss=${dismiss}></ck-rolling-area>`,
      },
    seen && {
      shape: ImageDown,
      label: msg('Save this picture'),
      act: () => umpire.evidence.savePicture(realCards ? session.state.display : []),
    },
    realCards && { shape: ListOrdered, label: msg('Scores only'), act: () => session.play({ kind: 'scores-only' }) },
  ];
}
