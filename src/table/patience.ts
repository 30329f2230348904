import type { SteadyTable } from '../core/reading.ts';
import { nameOf, type Mismatch } from '../games/code-knacker/follow/mismatch.ts';

const MISMATCH_MS = 2000;

/** Keeps quiet about a disagreement until it has lasted: players mend most by themselves. */
export class Patience {
  #latest = { name: '', since: 0, waived: false };

  lasting(mismatch: Mismatch | undefined, { now, photo }: SteadyTable): Mismatch | undefined {
    const name = mismatch ? nameOf(mismatch) : '';
    if (name !== this.#latest.name) this.#latest = { name, since: now, waived: false };
    const { since, waived } = this.#latest;
    return !waived && (photo || now - since >= MISMATCH_MS) ? mismatch : undefined;
  }

  /** Keeps quiet about the present one for good. */
  waive(): void {
    this.#latest.waived = true;
  }
}
