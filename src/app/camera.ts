import { Observable } from './observable.ts';

export type CameraStatus = 'off' | 'starting' | 'on' | 'refused' | 'missing' | 'insecure' | 'failed';

const WANTED: MediaStreamConstraints = {
  video: { facingMode: { ideal: 'environment' }, width: { ideal: 1280 }, height: { ideal: 960 } },
};

const FAULTS: Record<string, CameraStatus> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotFoundError: 'missing',
  OverconstrainedError: 'missing',
};

/** Gives the picture: the phone's own camera, or a stand-in such as a canvas. */
export type OpenStream = (wanted: MediaStreamConstraints) => MediaStream | Promise<MediaStream>;

const openDevice: OpenStream = (wanted) => navigator.mediaDevices.getUserMedia(wanted);

/** The rear camera, as one stream for as long as it is wanted. It reopens when the phone has taken it away. */
export class Camera extends Observable {
  readonly video = Object.assign(document.createElement('video'), { muted: true, playsInline: true, autoplay: true });
  status: CameraStatus = 'off';
  #stream: MediaStream | undefined;
  #attempt = 0;

  constructor(private readonly open: OpenStream = openDevice) {
    super();
    document.addEventListener('visibilitychange', () => this.#recover());
  }

  async start(): Promise<void> {
    if (this.status === 'on' || this.status === 'starting') return;
    if (this.open === openDevice && !('mediaDevices' in navigator))
      return this.#become(isSecureContext ? 'missing' : 'insecure');
    const attempt = ++this.#attempt;
    this.#become('starting');
    try {
      const stream = await this.open(WANTED);
      if (attempt !== this.#attempt) return release(stream);
      this.video.srcObject = this.#stream = stream;
      for (const track of stream.getTracks()) track.addEventListener('ended', () => this.#recover());
      this.#become('on');
    } catch (error) {
      if (attempt === this.#attempt) this.#become(FAULTS[(error as DOMException).name] ?? 'failed');
    }
  }

  stop(): void {
    this.#attempt++;
    release(this.#stream);
    this.#stream = undefined;
    this.video.srcObject = null;
    this.#become('off');
  }

  /** Whether there is a frame to read. A video that was moved in the page pauses, so this also restarts it. */
  hasFrame(): boolean {
    if (this.status !== 'on' || document.hidden) return false;
    if (this.video.paused) this.video.play().catch(() => undefined);
    return this.video.readyState >= this.video.HAVE_CURRENT_DATA && this.video.videoWidth > 0;
  }

  #recover(): void {
    const live = this.#stream?.getTracks().some((track) => track.readyState === 'live');
    if (this.status !== 'on' || document.hidden || live) return;
    this.stop();
    void this.start();
  }

  #become(status: CameraStatus): void {
    this.status = status;
    this.changed();
  }
}

function release(stream: MediaStream | undefined): void {
  for (const track of stream?.getTracks() ?? []) track.stop();
}
