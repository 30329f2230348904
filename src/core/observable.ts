/** Something whose changes others can follow. */
export class Observable {
  readonly #listeners = new Set<() => void>();

  /** Gives back the function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected changed(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}

/** One more thing to follow, beside its owner's own changes. */
export class Signal extends Observable {
  send(): void {
    this.changed();
  }
}
