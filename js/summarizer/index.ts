/** `gistmark/summarizer`: the `Summarizer` class of the Writing Assistance APIs. */
import { load, type Engine } from "gistmark";
import { throwIfAborted, unlessAborted, type Signals } from "./abort.js";
import { createMonitor, reportProgress, type CreateMonitor } from "./monitor.js";
import { dictionary, obstacle, readSettings } from "./options.js";
import type { Availability, Settings, SummarizerCreateCoreOptions } from "./options.js";
import { renderChunks, sentenceBudget } from "./render.js";

export type {
  Availability,
  PerformancePreference,
  SummarizerCreateCoreOptions,
  SummarizerFormat,
  SummarizerLength,
  SummarizerType,
} from "./options.js";
export type { CreateMonitor };

export interface SummarizerCreateOptions extends SummarizerCreateCoreOptions {
  /** Aborts the creation, and afterwards destroys the summarizer. */
  signal?: AbortSignal;
  monitor?: (monitor: CreateMonitor) => void;
  /** Sentences that share its words are favoured, in every summary. */
  sharedContext?: string;
}

export interface SummarizerSummarizeOptions {
  signal?: AbortSignal;
  /** Sentences that share its words are favoured. */
  context?: string;
}

/** The engine's limit for one call, in UTF-16 units. */
const INPUT_QUOTA = 20_000_000;
const CREATING = Symbol();

/** One call's arguments. */
interface Request {
  text: string;
  query: string;
  signals: Signals;
}

export class Summarizer {
  readonly #engine: Engine;
  readonly #settings: Settings;
  readonly #sharedContext: string;
  readonly #destruction = new AbortController();

  private constructor(key: symbol, engine: Engine, settings: Settings, sharedContext: string) {
    if (key !== CREATING) throw new TypeError("Illegal constructor. Use Summarizer.create().");
    this.#engine = engine;
    this.#settings = settings;
    this.#sharedContext = sharedContext;
  }

  /** "unavailable" for a headline or a translation, and otherwise "available". */
  static availability(options?: SummarizerCreateCoreOptions): Promise<Availability> {
    return new Promise((resolve) =>
      resolve(obstacle(readSettings(dictionary(options))) ? "unavailable" : "available"),
    );
  }

  static async create(options?: SummarizerCreateOptions): Promise<Summarizer> {
    const { signal, monitor: watch, sharedContext = "", ...core } = dictionary(options);
    signal?.throwIfAborted();
    const settings = readSettings(core);
    const monitor = createMonitor();
    watch?.(monitor);
    const reason = obstacle(settings);
    if (reason) throw new DOMException(reason, "NotSupportedError");

    await unlessAborted([signal], () => reportProgress(monitor, 0));
    const engine = await unlessAborted([signal], loadEngine);
    await unlessAborted([signal], () => reportProgress(monitor, 1));
    signal?.throwIfAborted();
    const summarizer = new Summarizer(CREATING, engine, settings, String(sharedContext));
    const destruction = summarizer.#destruction;
    signal?.addEventListener("abort", () => destruction.abort(signal.reason), {
      signal: destruction.signal,
    });
    return summarizer;
  }

  get type() {
    return this.#settings.type;
  }
  get format() {
    return this.#settings.format;
  }
  get length() {
    return this.#settings.length;
  }
  get preference() {
    return this.#settings.preference;
  }
  get expectedInputLanguages() {
    return this.#settings.expectedInputLanguages;
  }
  get expectedContextLanguages() {
    return this.#settings.expectedContextLanguages;
  }
  get outputLanguage() {
    return this.#settings.outputLanguage;
  }
  get sharedContext() {
    return this.#sharedContext;
  }
  /** In UTF-16 units, as `measureInputUsage` counts. */
  get inputQuota(): number {
    return INPUT_QUOTA;
  }

  async summarize(input: string, options?: SummarizerSummarizeOptions): Promise<string> {
    return (await this.#chunks(this.#request(input, options))).join("");
  }

  /** Each chunk continues the one before. */
  summarizeStreaming(input: string, options?: SummarizerSummarizeOptions): ReadableStream<string> {
    const request = this.#request(input, options);
    throwIfAborted(request.signals);
    let chunks: string[] = [];
    return new ReadableStream<string>(
      {
        start: async () => {
          chunks = await this.#chunks(request);
        },
        pull(controller) {
          throwIfAborted(request.signals);
          const chunk = chunks.shift();
          if (chunk !== undefined) controller.enqueue(chunk);
          if (chunks.length === 0) controller.close();
        },
      },
      // With nothing queued ahead of the reader, an abort takes effect at the next read.
      { highWaterMark: 0 },
    );
  }

  async measureInputUsage(input: string, options?: SummarizerSummarizeOptions): Promise<number> {
    const request = this.#request(input, options);
    return unlessAborted(request.signals, () => usage(request));
  }

  /** Rejects the calls under way, and all later ones, with an AbortError. */
  destroy(): void {
    this.#destruction.abort(new DOMException("The summarizer was destroyed.", "AbortError"));
  }

  #request(input: string, options: SummarizerSummarizeOptions | undefined): Request {
    if (input === undefined)
      throw new TypeError("The input is missing. Pass the text to summarize.");
    const { signal, context = "" } = dictionary(options);
    const query = `${this.#sharedContext}\n${context}`.trim();
    return { text: String(input), query, signals: [this.#destruction.signal, signal] };
  }

  #chunks(request: Request): Promise<string[]> {
    const { text, query, signals } = request;
    return unlessAborted(signals, () => {
      if (usage(request) > INPUT_QUOTA) throw quotaExceeded(usage(request));
      if (!/[^\s\p{Cc}\p{Cf}]/u.test(text)) return [];
      const options = { sentences: sentenceBudget(this.#settings), ...(query && { query }) };
      return renderChunks(this.#engine.summarize(text, options), this.#settings);
    });
  }
}

const usage = ({ text, query }: Request) => text.length + query.length;

async function loadEngine(): Promise<Engine> {
  try {
    return await load();
  } catch (cause) {
    throw Object.assign(new DOMException((cause as Error).message, "NetworkError"), { cause });
  }
}

function quotaExceeded(requested: number): DOMException {
  const message = `The input is ${requested} characters long, and the quota is ${INPUT_QUOTA}.`;
  const amounts = { requested, quota: INPUT_QUOTA };
  // Newer browsers have a class for this error; elsewhere it is a DOMException by name.
  const { QuotaExceededError } = globalThis as {
    QuotaExceededError?: new (message: string, options: typeof amounts) => DOMException;
  };
  return QuotaExceededError
    ? new QuotaExceededError(message, amounts)
    : Object.assign(new DOMException(message, "QuotaExceededError"), amounts);
}
