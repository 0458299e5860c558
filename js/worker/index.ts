/** The six async calls, run on one background thread that starts with the first of them. */
import { _shared } from "gistmark";
import type { Control } from "../checks/calls.js";
import type { Corpus } from "../checks/input.js";
import type { AsyncCalls } from "../types.js";
import { Connection, type Request } from "./connection.js";
import type { CallName } from "./messages.js";

export { configure, GistmarkError } from "gistmark";
export type * from "../types.js";

/** A corpus crosses in messages of about this many UTF-16 units, so its size does not matter. */
const BATCH_UNITS = 200_000;
/** What an article counts for beside its text, so that a run of blank ones fills a batch too. */
const ARTICLE_UNITS = 100;

// Arguments are checked on this side: what comes out can be cloned, and is within the limits.
const { check, corpusArticle, corpusSize } = _shared;
let connection: Connection | undefined;

function send<Result>(request: Request): Promise<Result> {
  if (!connection?.isOpen) connection = new Connection();
  return connection.call(request) as Promise<Result>;
}

function sendLong<Result>(
  name: CallName,
  [input, given]: readonly [unknown, Control],
): Promise<Result> {
  const { onProgress, signal, ...options } = given;
  return send({ name, args: [input, options], onProgress, signal });
}

async function* inBatches(corpus: Corpus): AsyncGenerator<unknown[], void> {
  let batch = [];
  let units = 0;
  let index = 0;
  for await (const item of corpus) {
    const article = corpusArticle(item, index++);
    batch.push(article);
    units += article.text.length + ARTICLE_UNITS;
    if (units < BATCH_UNITS) continue;
    yield batch;
    batch = [];
    units = 0;
  }
  yield batch;
}

const calls: AsyncCalls = {
  summarize: async (input, options) =>
    send({ name: "summarize", args: [...check.summarize(input, options)] }),
  analyze: async (article, options) =>
    send({ name: "analyze", args: [...check.analyze(article, options)] }),
  rouge: async (summary, references, options) =>
    send({ name: "rouge", args: [...check.rouge(summary, references, options)] }),
  discoverPatterns: async (articles, options) =>
    sendLong("discoverPatterns", check.discoverPatterns(true, articles, options)),
  tune: async (examples, options) => sendLong("tune", check.tune(true, examples, options)),
  async countFrequencies(articles, options) {
    const [corpus, control] = check.countFrequencies(true, articles, options);
    return send({
      name: "countFrequencies",
      args: [corpusSize(corpus), {}],
      batches: inBatches(corpus),
      ...control,
    });
  },
};

export const { summarize, analyze, discoverPatterns, countFrequencies, tune, rouge } = calls;
