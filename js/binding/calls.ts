/** The six calls into the module, on checked arguments. */
import type { Job, Owned } from "./glue.js";
import type { Checked } from "../checks/calls.js";
import { type Corpus, corpusArticle, corpusSize } from "../checks/input.js";
import type { Task } from "../steps.js";
import type * as Public from "../types.js";
import { Field, type Instance } from "./instance.js";
import { readAnalysis, readSummary } from "./results.js";
import type { Runtime } from "./runtime.js";

type Packs = readonly Public.Pack[];

/** The options that cross through serde, as src/wasm/options.rs declares them. */
function methodOptions(instance: Instance, options: Public.SummarizeOptions) {
  const { method, category, explain, weighted, hierarchy, synsem } = options;
  if (!(method ?? category ?? explain ?? weighted ?? hierarchy ?? synsem)) return undefined;
  const autoCategory = category === "auto";
  return {
    method,
    category: autoCategory ? undefined : category,
    autoCategory,
    explain,
    weighted: weighted && weightedOptions(instance, weighted),
    hierarchy,
    synsem,
  };
}

function weightedOptions(
  { engine, slots }: Instance,
  { patterns, frequencies, ...rest }: Public.WeightedOptions,
) {
  const slotOf = (json: unknown, isPatterns: boolean) =>
    typeof json === "object" && json
      ? slots.find(json, (slot) => engine.store(slot, isPatterns, json))
      : undefined;
  return {
    ...rest,
    autoPatterns: patterns === "auto",
    patterns: slotOf(patterns, true),
    frequencies: slotOf(frequencies, false),
  };
}

export function summarize(
  runtime: Runtime,
  packs: Packs,
  [articles, options]: Checked<"summarize">,
): Public.Summary {
  return runtime.use((instance) => {
    instance.begin(packs, options);
    const crossing = methodOptions(instance, options);
    instance.writeArticles(Field.Article, articles);
    if (options.known) instance.writeArticles(Field.Background, options.known);
    instance.write(Field.Subject, options.query);
    return readSummary(instance.tapeAt(instance.engine.summarize(crossing)), articles);
  });
}

export function analyze(
  runtime: Runtime,
  packs: Packs,
  [article, { syntax = false }]: Checked<"analyze">,
): Public.Analysis {
  return runtime.use((instance) => {
    instance.begin(packs);
    instance.writeArticles(Field.Article, [article]);
    return readAnalysis(instance.tapeAt(instance.engine.analyze(syntax)), article);
  });
}

export function rouge(
  runtime: Runtime,
  [summary, references, { words }]: Checked<"rouge">,
): Public.Rouge {
  return runtime.use((instance) => {
    instance.begin([]);
    instance.write(Field.Subject, summary);
    for (const reference of references) instance.write(Field.Reference, reference);
    return instance.engine.rouge(words) as Public.Rouge;
  });
}

/** The end of a task whose state lies in `instance`, whichever instance is current by then. */
function ending<Result>(runtime: Runtime, instance: Instance, state: Owned) {
  let isHeld = true;
  return {
    finish() {
      isHeld = false;
      return runtime.use(() => state.finish() as Result, instance);
    },
    free() {
      if (isHeld && !instance.isBroken) state.free();
    },
  };
}

function jobTask<Result>(runtime: Runtime, start: (instance: Instance) => Job): Task<Result> {
  return runtime.use((instance) => {
    const job = start(instance);
    let isDone = false;
    function* untilDone() {
      while (!isDone) yield;
    }
    return {
      items: untilDone(),
      step() {
        const progress = runtime.use(() => job.step(), instance);
        isDone = progress.done >= progress.total;
        return progress;
      },
      ...ending<Result>(runtime, instance, job),
    };
  });
}

export function discoverPatterns(
  runtime: Runtime,
  packs: Packs,
  [articles, { like }]: Checked<"discoverPatterns">,
) {
  return jobTask<Public.Patterns>(runtime, (instance) => {
    instance.begin(packs);
    instance.writeArticles(Field.Article, articles);
    if (like) instance.writeArticles(Field.Background, [like]);
    return instance.engine.discover();
  });
}

export function tune(runtime: Runtime, packs: Packs, [examples, options]: Checked<"tune">) {
  return jobTask<Public.Tuning>(runtime, (instance) => {
    instance.begin(packs, options);
    for (const { input, references, topic } of examples) {
      instance.writeArticles(Field.Article, input);
      for (const reference of references) instance.write(Field.Reference, reference);
      instance.write(Field.Subject, topic);
      instance.engine.close_example();
    }
    const ranges = Object.entries(options.ranges ?? {}).map(([name, [least, greatest]]) => ({
      name,
      least,
      greatest,
    }));
    return instance.engine.tune({ method: options.method, ranges });
  });
}

export function countFrequencies(runtime: Runtime, corpus: Corpus): Task<Public.Frequencies> {
  const total = corpusSize(corpus);
  return runtime.use((instance) => {
    const counter = new instance.glue.Counter();
    let done = 0;
    return {
      items: corpus,
      step(item) {
        const article = corpusArticle(item, done);
        runtime.use(() => {
          instance.begin([]);
          instance.writeArticles(Field.Article, [article]);
          counter.add(instance.engine);
        }, instance);
        return { done: ++done, total };
      },
      ...ending<Public.Frequencies>(runtime, instance, counter),
    };
  });
}
