// Aborting, with only what React Native has. Its signals lack `reason`, `throwIfAborted` and `AbortSignal.any`.

/** @param {AbortController} controller @param {unknown} reason */
export function abort(controller, reason) {
  if (!("reason" in controller.signal)) Object.assign(controller.signal, { reason });
  controller.abort(reason);
}

/** @param {AbortSignal | undefined} signal */
export function throwIfAborted(signal) {
  if (!signal?.aborted) return;
  throw signal.reason ?? Object.assign(new Error("The call was aborted."), { name: "AbortError" });
}

/**
 * Runs some work under a signal that is aborted as soon as any of these is.
 *
 * @template T
 * @param {(AbortSignal | undefined)[]} signals @param {(signal: AbortSignal) => Promise<T>} work
 */
export async function underAny(signals, work) {
  const sources = signals.flatMap((signal) => signal ?? []);
  sources.forEach(throwIfAborted);
  // It needs no listeners, of which Node allows a signal only ten.
  if (AbortSignal.any) return work(AbortSignal.any(sources));
  const controller = new AbortController();
  const follow = () => abort(controller, sources.find((source) => source.aborted)?.reason);
  for (const source of sources) source.addEventListener("abort", follow);
  try {
    return await work(controller.signal);
  } finally {
    for (const source of sources) source.removeEventListener("abort", follow);
  }
}
