/** Prints a figure beside its target. A miss makes the benchmark exit with 1. */
export function check(what: string, value: number, most: number, note = ''): void {
  if (value > most) process.exitCode = 1;
  console.log(`${value > most ? 'MISS' : 'ok  '} ${what}: ${Number(value.toFixed(3))} (at most ${most}) ${note}`);
}

/** Prints a figure that has no target. */
export const report = (what: string, value: string | number): void => console.log(`     ${what}: ${value}`);
