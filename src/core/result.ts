export type Result<Value, Reason> = { ok: true; value: Value } | { ok: false; reason: Reason };

export const accept = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });
export const refuse = <const Reason>(reason: Reason): Result<never, Reason> => ({ ok: false, reason });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** For a result that the caller knows to be no refusal. */
export function accepted<Value>(result: Result<Value, string>): Value {
  if (!result.ok) throw new Error(`Unexpectedly refused: ${result.reason}`);
  return result.value;
}
