/** Keeps the screen on until the returned function is called. A phone without the lock just plays on. */
export function keepAwake(): () => void {
  const stopped = new AbortController();
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const take = (): void => {
    if ('wakeLock' in navigator && !document.hidden) lock = navigator.wakeLock.request().catch(() => undefined);
  };
  take();
  // The system drops the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', take, { signal: stopped.signal });
  return () => {
    stopped.abort();
    void lock?.then((held) => held?.release());
  };
}
