/** The six calls over a loader: async, loading what they need, and synchronous on an engine. */
import * as calls from "./binding/calls.js";
import type { Runtime } from "./binding/runtime.js";
import { check } from "./checks/calls.js";
import { GistmarkError } from "./error.js";
import type { Loader } from "./loading/loader.js";
import { abortable, runSteps, runStepsAsync } from "./steps.js";
import type { AsyncCalls, Engine, LoadOptions, Pack } from "./types.js";

const ALL_PACKS: readonly Pack[] = ["syntax", "wordnet"];

/** Only the core knows which packs a call needs, so a call is tried, and loads the one it lacks. */
async function withPacks<T>(
  loader: Loader,
  call: (runtime: Runtime) => T | Promise<T>,
): Promise<T> {
  const asked: Pack[] = [];
  for (;;) {
    const runtime = (asked.length === 0 && loader.runtime) || (await loader.load(asked));
    try {
      return await call(runtime);
    } catch (error) {
      const pack = error instanceof GistmarkError && error.pack;
      if (!pack || asked.includes(pack)) throw error;
      asked.push(pack);
    }
  }
}

export function asyncCalls(loader: () => Loader): AsyncCalls {
  return {
    async summarize(input, options) {
      const checked = check.summarize(input, options);
      return await withPacks(loader(), (runtime) => calls.summarize(runtime, ALL_PACKS, checked));
    },
    async analyze(article, options) {
      const checked = check.analyze(article, options);
      return await withPacks(loader(), (runtime) => calls.analyze(runtime, ALL_PACKS, checked));
    },
    async rouge(summary, references, options) {
      const checked = check.rouge(summary, references, options);
      return await withPacks(loader(), (runtime) => calls.rouge(runtime, checked));
    },
    async discoverPatterns(articles, options) {
      const checked = check.discoverPatterns(true, articles, options);
      return abortable(checked[1].signal, () =>
        withPacks(loader(), (runtime) =>
          runStepsAsync(calls.discoverPatterns(runtime, ALL_PACKS, checked), checked[1]),
        ),
      );
    },
    async countFrequencies(articles, options) {
      const [corpus, control] = check.countFrequencies(true, articles, options);
      // An iterable can be read only once, so this call is never tried twice. It needs no pack.
      return abortable(control.signal, async () =>
        runStepsAsync(calls.countFrequencies(await loader().load(), corpus), control),
      );
    },
    async tune(examples, options) {
      const checked = check.tune(true, examples, options);
      return abortable(checked[1].signal, () =>
        withPacks(loader(), (runtime) =>
          runStepsAsync(calls.tune(runtime, ALL_PACKS, checked), checked[1]),
        ),
      );
    },
  };
}

/** An engine sees only the packs that it named, whatever else has been loaded by then. */
export async function loadEngine(loader: Loader, options?: LoadOptions): Promise<Engine> {
  const packs = check.load(options);
  const runtime = await loader.load(packs);
  return {
    summarize: (input, options) => calls.summarize(runtime, packs, check.summarize(input, options)),
    analyze: (article, options) => calls.analyze(runtime, packs, check.analyze(article, options)),
    rouge: (summary, references, options) =>
      calls.rouge(runtime, check.rouge(summary, references, options)),
    discoverPatterns(articles, options) {
      const checked = check.discoverPatterns(false, articles, options);
      return runSteps(calls.discoverPatterns(runtime, packs, checked), checked[1]);
    },
    countFrequencies(articles, options) {
      const [corpus, control] = check.countFrequencies(false, articles, options);
      return runSteps(calls.countFrequencies(runtime, corpus), control);
    },
    tune(examples, options) {
      const checked = check.tune(false, examples, options);
      return runSteps(calls.tune(runtime, packs, checked), checked[1]);
    },
  };
}
