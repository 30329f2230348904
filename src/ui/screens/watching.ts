import { Lookout } from '../../app/lookout.ts';
import { keepAwake } from '../../app/wake-lock.ts';
import { follow, whileConnected } from '../controllers/while-connected.ts';
import { Screen } from './screen.ts';

/** A screen that looks at the table. It holds the camera and keeps the phone awake for as long as it shows. */
export abstract class CameraScreen extends Screen {
  protected lookout!: Lookout;

  constructor() {
    super();
    whileConnected(this, () => {
      const { camera, reader } = this.companion;
      let letSleep: (() => void) | undefined = keepAwake();
      // Once the camera sleeps, the screen may too.
      const stopFollowing = camera.subscribe(() => {
        if (camera.status !== 'asleep') return void (letSleep ??= keepAwake());
        letSleep?.();
        letSleep = undefined;
      });
      this.lookout = new Lookout(camera, reader);
      if (this.wantsCamera()) void this.lookout.watch();
      return () => {
        stopFollowing();
        this.lookout.stop();
        letSleep?.();
      };
    });
    follow(this, () => this.lookout);
    follow(this, () => this.companion.camera);
  }

  protected wantsCamera(): boolean {
    return true;
  }
}
