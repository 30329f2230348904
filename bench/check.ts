/** Prints a figure beside its target. A miss, or a figure that is no number, makes the benchmark exit with 1. */
export function check(what: string, value: number, most: number, note = ''): void {
  const met = value <= most;
  if (!met) process.exitCode = 1;
  console.log(`${met ? 'ok  ' : 'MISS'} ${what}: ${Number(value.toFixed(3))} (at most ${most}) ${note}`);
}

/** Prints a figure that has no target. */
export const report = (what: string, value: string | number): void => console.log(`     ${what}: ${value}`);
