/** The caller's side of one thread. */
import { spawn } from "#spawn";
import { _shared, GistmarkError } from "gistmark";
import type { Control } from "../checks/calls.js";
import type { SummarizeOptions } from "../types.js";
import {
  type CallName,
  type FromThread,
  type Outcome,
  outcomeOf,
  type Question,
  STORED,
  type StoredSlots,
  type Thread,
  valueOf,
} from "./messages.js";

export interface Request extends Control {
  name: CallName;
  args: unknown[];
  /** The corpus of `countFrequencies`, in batches. */
  batches?: AsyncIterator<unknown[], void>;
}

interface Pending extends Request {
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

function threadFailure(reason: string): GistmarkError {
  return new GistmarkError(
    "LOAD_FAILED",
    `gistmark's worker failed: ${reason}. Check that thread.js is served beside the script that ` +
      `holds "gistmark/worker", and call again to retry.`,
  );
}

export class Connection {
  /** Once false, a new connection is needed. */
  isOpen = true;
  readonly #thread: Thread;
  readonly #pending = new Map<number, Pending>();
  readonly #slots = new _shared.Slots();
  #lastId = 0;

  constructor() {
    try {
      this.#thread = spawn({
        onMessage: (message) => this.#receive(message),
        onFailure: (reason) => this.#close(reason),
      });
    } catch (error) {
      throw threadFailure((error as Error).message);
    }
  }

  async call(request: Request): Promise<unknown> {
    const id = ++this.#lastId;
    const start = () =>
      new Promise<Outcome>((resolve, reject) => {
        this.#pending.set(id, { ...request, resolve, reject });
        this.#thread.setBusy(true);
        const { name, args } = request;
        const slots = this.#sendStored(args.at(-1) as SummarizeOptions);
        this.#thread.send({
          type: "call",
          id,
          name,
          args,
          slots,
          revision: _shared.sources.revision,
        });
      });
    try {
      return valueOf(await _shared.abortable(request.signal, start), GistmarkError);
    } catch (error) {
      // Whatever ended the call on this side, the thread must stop working on it.
      if (this.isOpen) this.#thread.send({ type: "abort", id });
      // The caller is told of the first error, not of one that closing its iterable may add.
      request.batches?.return?.().catch(() => {});
      throw error;
    } finally {
      this.#pending.delete(id);
      this.#thread.setBusy(this.#pending.size > 0);
    }
  }

  /** Takes stored JSON out of the options, which are our own copy, and sends it if it is new. */
  #sendStored({ weighted }: SummarizeOptions): StoredSlots {
    const slots: StoredSlots = {};
    for (const name of STORED) {
      const value = weighted?.[name];
      if (typeof value !== "object") continue;
      slots[name] = this.#slots.find(value, (slot) => {
        try {
          this.#thread.send({ type: "store", slot, value });
        } catch (cause) {
          const message = `options.weighted.${name} must be plain JSON. Pass it as it was made.`;
          throw new GistmarkError("INVALID_OPTION", message, { cause });
        }
      });
      delete weighted?.[name];
    }
    return slots;
  }

  #receive(message: FromThread): void {
    if (message.type === "question") {
      const { question, about } = message;
      void outcomeOf(() => this.#answer(about)).then((outcome) =>
        this.#thread.send({ type: "answer", question, outcome }),
      );
      return;
    }
    const call = this.#pending.get(message.id);
    if (!call || call.signal?.aborted) return;
    if (message.type === "result") return call.resolve(message.outcome);
    try {
      call.onProgress?.(message.progress);
    } catch (error) {
      call.reject(error);
    }
  }

  async #answer(about: Question): Promise<unknown> {
    if ("asset" in about) return _shared.sources.read(about.asset);
    const call = this.#pending.get(about.articlesFor);
    try {
      return (await call?.batches?.next())?.value;
    } catch (error) {
      // The caller gets the very error that its iterable threw, not a copy from the thread.
      call?.reject(error);
      throw error;
    }
  }

  #close(reason: string): void {
    this.isOpen = false;
    this.#thread.stop();
    for (const call of this.#pending.values()) call.reject(threadFailure(reason));
  }
}
