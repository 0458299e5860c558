/** The arguments of each call, checked. What comes out is itself a valid list of arguments. */
import type * as Public from "../types.js";
import { type CheckedArticle, corpus, Intake } from "./input.js";
import {
  arrayOf,
  boolean,
  type Check,
  count,
  fields,
  number,
  oneOf,
  record,
  refuse,
  satisfying,
  string,
  tagOf,
} from "./shape.js";

const LEVELS = ["entityTypes", "date", "entityDensity", "synsem"] as const;
const WEIGHTED_SCORES = ["position", "length", "tfidf", "headline", "patterns"] as const;
const SYNSEM_SCORES = ["position", "wordnet", "textrank"] as const;

/** For fields that hold articles, which `Intake` checks and counts afterwards. */
const later = (value: unknown) => value as never;

/** Stored JSON is passed on as it is, since its identity is what saves converting it again. */
function stored<T>(expected: string): Check<T> {
  return satisfying(expected, (value) => tagOf(value) === "Object");
}
const patterns = stored<Public.Patterns>('"auto" or what discoverPatterns returned');

// The core checks this range too, but it cannot print a fraction, so its message lacks the value.
const ratio = satisfying<number>(
  "a number above 0 and at most 1",
  (value) => typeof value === "number" && value > 0 && value <= 1,
);
const budget = { words: count, sentences: count, characters: count, ratio };

const summarizeOptions = fields<Public.SummarizeOptions>({
  ...budget,
  method: oneOf("learned", "weighted", "hierarchy", "synsem", "lead"),
  known: later,
  query: string,
  category: oneOf("auto", "accident", "attack", "health", "resources", "investigation"),
  explain: boolean,
  weighted: fields<Public.WeightedOptions>({
    position: oneOf("P1", "P2", "P3"),
    length: oneOf("L1", "L2"),
    tfidf: oneOf("T1", "T2", "T3"),
    headline: oneOf("H1", "H2"),
    weights: record(WEIGHTED_SCORES, number),
    patterns: (value, path) => (value === "auto" ? value : patterns(value, path)),
    frequencies: stored("what countFrequencies returned"),
  }),
  hierarchy: fields<Public.HierarchyOptions>({
    levels: arrayOf(oneOf(...LEVELS)),
    combine: oneOf("tiebreak", "linear"),
    weights: record(LEVELS, number),
    dropQuotes: boolean,
    knownOverlap: number,
  }),
  synsem: fields<Public.SynsemOptions>({ weights: record(SYNSEM_SCORES, number) }),
});

const range: Check<[number, number]> = (value, path) =>
  Array.isArray(value) && value.length === 2
    ? [number(value[0], `${path}[0]`), number(value[1], `${path}[1]`)]
    : refuse(path, "a pair [least, greatest]", value);

const onProgress = satisfying<Public.ProgressOptions["onProgress"]>(
  "a function",
  (value) => typeof value === "function",
);
const signal = satisfying<AbortSignal>("an AbortSignal", (value) => tagOf(value) === "AbortSignal");

export type Control = Public.ProgressOptions & Public.AbortOptions;

/** The options of a long call. Only one that is async can be aborted. */
function longOptions<T extends object>(own: { [Key in keyof T]-?: Check<T[Key]> }) {
  const sync = fields<object>({ ...own, onProgress });
  const async = fields<object>({ ...own, onProgress, signal });
  return (options: unknown, isAsync: boolean) =>
    (isAsync ? async : sync)(options, "options") as Partial<T> & Control;
}

const discoverOptions = longOptions<{ like: CheckedArticle }>({ like: later });
const countOptions = longOptions<object>({});
const tuneOptions = longOptions<Omit<Public.TuneOptions, "onProgress">>({
  ...budget,
  method: oneOf("weighted", "hierarchy", "synsem"),
  ranges: record([...WEIGHTED_SCORES, ...LEVELS, ...SYNSEM_SCORES], range),
});
const analyzeOptions = fields<Public.AnalyzeOptions>({ syntax: boolean });
const rougeOptions = fields<Public.RougeOptions>({ words: count });
const loadOptions = fields<Public.LoadOptions>({ packs: arrayOf(oneOf("syntax", "wordnet")) });

type CheckedSummarizeOptions = Omit<Public.SummarizeOptions, "known"> & {
  known?: CheckedArticle[];
};

export const check = {
  summarize(input: unknown, given: unknown = {}) {
    const intake = new Intake();
    const articles = intake.input(input, "input");
    const options = summarizeOptions(given, "options") as CheckedSummarizeOptions;
    if (options.known !== undefined)
      options.known = intake.articles(options.known, "options.known", "INVALID_OPTION");
    if (options.query) intake.text(options.query, "options.query");
    return [articles, options] as const;
  },

  analyze(article: unknown, options: unknown = {}) {
    return [new Intake().article(article, "article"), analyzeOptions(options, "options")] as const;
  },

  rouge(summary: unknown, references: unknown, options: unknown = {}) {
    const intake = new Intake();
    return [
      intake.text(summary, "summary"),
      intake.references(references, "references"),
      rougeOptions(options, "options"),
    ] as const;
  },

  discoverPatterns(isAsync: boolean, input: unknown, given: unknown = {}) {
    const intake = new Intake();
    const articles = intake.articles(input, "articles");
    const options = discoverOptions(given, isAsync);
    if (options.like !== undefined)
      options.like = intake.article(options.like, "options.like", "INVALID_OPTION");
    return [articles, options] as const;
  },

  countFrequencies(isAsync: boolean, articles: unknown, options: unknown = {}) {
    return [corpus(articles, isAsync), countOptions(options, isAsync)] as const;
  },

  tune(isAsync: boolean, examples: unknown, options: unknown = {}) {
    return [new Intake().examples(examples, "examples"), tuneOptions(options, isAsync)] as const;
  },

  load: (options: unknown = {}) => loadOptions(options, "options").packs ?? [],
};

export type Checked<Call extends keyof typeof check> = ReturnType<(typeof check)[Call]>;
