const EVERY_MS = 2000;

/** Gives a function to call as the work goes on. It reports on standard error every few seconds, so a short run is silent. */
export function progress(total: number, what: string): (done: number) => void {
  let last = performance.now();
  return (done) => {
    if (performance.now() - last < EVERY_MS) return;
    last = performance.now();
    console.error(`${done} of ${total} ${what} done`);
  };
}
