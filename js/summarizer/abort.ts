export type Signals = readonly (AbortSignal | undefined)[];

export function throwIfAborted(signals: Signals): void {
  for (const signal of signals) signal?.throwIfAborted();
}

/**
 * Runs `work` once the caller's own code has finished, so that the caller can still abort. It
 * rejects with a signal's reason as soon as that signal aborts.
 */
export async function unlessAborted<Result>(
  signals: Signals,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  throwIfAborted(signals);
  let onAbort = () => {};
  const aborted = new Promise<void>((resolve) => (onAbort = () => resolve()));
  for (const signal of signals) signal?.addEventListener("abort", onAbort);
  try {
    const working = Promise.resolve().then(() => {
      throwIfAborted(signals);
      return work();
    });
    await Promise.race([working, aborted]);
    throwIfAborted(signals);
    return await working;
  } finally {
    for (const signal of signals) signal?.removeEventListener("abort", onAbort);
  }
}
