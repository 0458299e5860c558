/** What the two threads say to each other. */
import type { AssetName } from "../hosts/host.js";
import type { AsyncCalls, ErrorCode, Progress } from "../types.js";

export type CallName = keyof AsyncCalls;

/** The options that hold stored JSON, which is sent once and then named by its slot. */
export const STORED = ["patterns", "frequencies"] as const;
export type StoredSlots = Partial<Record<(typeof STORED)[number], number>>;

/** Structured cloning would drop an error's class and its code. */
export interface Failure {
  message: string;
  code?: ErrorCode;
}

export type Outcome = { value: unknown } | { failure: Failure };

export interface Call {
  type: "call";
  id: number;
  name: CallName;
  /** The checked arguments, with the options last. */
  args: unknown[];
  slots: StoredSlots;
  /** Of the configured sources. */
  revision: number;
}

export type ToThread =
  | Call
  | { type: "abort"; id: number }
  | { type: "store"; slot: number; value: object }
  | { type: "answer"; question: number; outcome: Outcome };

/** The thread reads no file and no iterable itself. It asks the caller's thread. */
export type Question = { asset: AssetName } | { articlesFor: number };

export type FromThread =
  | { type: "progress"; id: number; progress: Progress }
  | { type: "result"; id: number; outcome: Outcome }
  | { type: "question"; question: number; about: Question };

/** The caller's hold on a thread. */
export interface Thread {
  send(message: ToThread): void;
  /** Whether the thread is to keep the process alive. */
  setBusy(isBusy: boolean): void;
  stop(): void;
}

export interface ThreadEvents {
  onMessage(this: void, message: FromThread): void;
  /** The thread could not start, or has died. */
  onFailure(this: void, reason: string): void;
}

export async function outcomeOf(work: () => Promise<unknown>): Promise<Outcome> {
  try {
    return { value: await work() };
  } catch (error) {
    const { name, message = String(error), code } = Object(error) as Partial<Failure & Error>;
    return { failure: { message, code: name === "GistmarkError" ? code : undefined } };
  }
}

/** Each thread has its own `GistmarkError`, so the class is an argument. */
export function valueOf(
  outcome: Outcome,
  Refusal: new (code: ErrorCode, message: string) => Error,
): unknown {
  if ("value" in outcome) return outcome.value;
  const { code, message } = outcome.failure;
  throw code ? new Refusal(code, message) : new Error(message);
}
