/** Gives the picture: the phone's own camera, or a stand-in such as a canvas. */
export type OpenStream = (wanted: MediaStreamConstraints) => MediaStream | Promise<MediaStream>;

export type CameraFault = 'refused' | 'missing' | 'insecure' | 'failed';

const SIZE = { width: { ideal: 1280 }, height: { ideal: 960 } };

const FAULTS: Record<string, CameraFault> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotFoundError: 'missing',
  OverconstrainedError: 'missing',
  NotSupportedError: 'missing',
};

export const faultOf = (error: unknown): CameraFault =>
  isSecureContext ? (FAULTS[(error as DOMException).name] ?? 'failed') : 'insecure';

export const openDevice: OpenStream = (wanted) => {
  if (!('mediaDevices' in navigator)) throw new DOMException('This browser offers no camera', 'NotSupportedError');
  return navigator.mediaDevices.getUserMedia(wanted);
};

/** The chosen lens if it still works, or else a rear one, or else any. A refusal is never asked about twice. */
export async function openLens(open: OpenStream, chosen: string | undefined): Promise<MediaStream> {
  if (chosen) {
    try {
      return await open({ video: { ...SIZE, deviceId: { exact: chosen } } });
    } catch (error) {
      if (faultOf(error) === 'refused') throw error;
    }
  }
  try {
    // As a mere wish, the side can lose to a front camera whose size fits better.
    return await open({ video: { ...SIZE, facingMode: { exact: 'environment' } } });
  } catch (error) {
    if (faultOf(error) !== 'missing') throw error;
    return open({ video: SIZE });
  }
}

/** Browsers name their cameras only once one has been allowed. */
export async function listLenses(): Promise<MediaDeviceInfo[]> {
  const devices = 'mediaDevices' in navigator ? await navigator.mediaDevices.enumerateDevices().catch(() => []) : [];
  return devices.filter(({ kind, deviceId }) => kind === 'videoinput' && deviceId);
}
