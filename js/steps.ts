/** Runs the three long calls step by step. */
import type { Control } from "./checks/calls.js";
import type { Progress } from "./types.js";

/** A long call that has begun: one `step` for each of `items`, then `finish`. */
export interface Task<Result> {
  items: Iterable<unknown> | AsyncIterable<unknown>;
  step(item: unknown): Progress;
  finish(): Result;
  /** Called last, however the task ended. */
  free(): void;
}

/** About a frame: long enough that pausing costs little, short enough that a page stays alive. */
const SLICE_MS = 12;

/** Passes on progress, and makes sure that the last report says that all is done. */
function reporter(onProgress: Control["onProgress"]) {
  let last: Progress = { done: 0, total: Infinity };
  return {
    step(progress: Progress) {
      last = progress;
      onProgress?.({ ...progress });
    },
    end() {
      if (last.done !== last.total) onProgress?.({ done: last.done, total: last.done });
    },
  };
}

export function runSteps<Result>(task: Task<Result>, { onProgress }: Control): Result {
  const report = reporter(onProgress);
  try {
    for (const item of task.items as Iterable<unknown>) report.step(task.step(item));
    report.end();
    return task.finish();
  } finally {
    task.free();
  }
}

/** Lets timers, input and messages run. A timer would do, but hidden tabs hold one for a second. */
function pause(): Promise<unknown> {
  return new Promise((resume) => {
    if (globalThis.setImmediate) return void globalThis.setImmediate(resume);
    if (!globalThis.MessageChannel) return void setTimeout(resume);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(0);
  });
}

export async function runStepsAsync<Result>(
  task: Task<Result>,
  { onProgress, signal }: Control,
): Promise<Result> {
  const report = reporter(onProgress);
  try {
    let sliceStart = Date.now();
    for await (const item of task.items) {
      signal?.throwIfAborted();
      report.step(task.step(item));
      if (Date.now() - sliceStart < SLICE_MS) continue;
      await pause();
      sliceStart = Date.now();
    }
    signal?.throwIfAborted();
    report.end();
    return task.finish();
  } finally {
    task.free();
  }
}

/** Rejects as soon as `signal` aborts, even while `start`'s work waits for a download. */
export async function abortable<T>(
  signal: AbortSignal | undefined,
  start: () => Promise<T>,
): Promise<T> {
  if (!signal) return start();
  signal.throwIfAborted();
  let onAbort!: () => void;
  const aborted = new Promise<never>((_, reject) => {
    onAbort = () => reject(signal.reason as Error);
  });
  signal.addEventListener("abort", onAbort);
  try {
    return await Promise.race([aborted, start()]);
  } finally {
    signal.removeEventListener("abort", onAbort);
  }
}
