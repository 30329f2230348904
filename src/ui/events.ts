/** Tells the component that rendered `source` about something. */
export function fire(source: EventTarget, type: string, detail?: unknown): void {
  source.dispatchEvent(new CustomEvent(type, { detail }));
}
