/** Sorts by time, and is safe in an address. */
export const newId = (now = Date.now()): string => `${now.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

export const newSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** The same id for the same content, on any device. */
export async function contentId(content: unknown): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(content)));
  return Array.from(new Uint32Array(digest, 0, 3), (part) => part.toString(36)).join('-');
}
