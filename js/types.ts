/** The public types. Every offset is a UTF-16 index into the text that was passed. */

/** A text, alone or with what is known about it. Other fields are ignored. */
export type Article = string | ArticleFields;

export interface ArticleFields {
  text: string;
  headline?: string | null;
  /** Orders several articles. A `Date` is read in UTC. */
  date?: string | Date | null;
  id?: string | null;
  source?: string | null;
  url?: string | null;
}

export type Method = "learned" | "weighted" | "hierarchy" | "synsem" | "lead";
export type Category = "accident" | "attack" | "health" | "resources" | "investigation";
export type Level = "entityTypes" | "date" | "entityDensity" | "synsem";
export type Weights<Name extends string> = Partial<Record<Name, number>>;

/** How long a summary may be. Give at most one; the default is 100 words. */
export interface Budget {
  words?: number;
  sentences?: number;
  characters?: number;
  /** A share of the body's words. */
  ratio?: number;
}

export interface SummarizeOptions extends Budget {
  /** The default is "learned". */
  method?: Method;
  /** Articles already read: never quoted, and what they say is not repeated. */
  known?: readonly Article[];
  /** What the reader cares about. */
  query?: string;
  category?: Category | "auto";
  /** Adds `candidates` to the summary. */
  explain?: boolean;
  /** Only with `method: "weighted"`. */
  weighted?: WeightedOptions;
  /** Only with `method: "hierarchy"`. */
  hierarchy?: HierarchyOptions;
  /** Only with `method: "synsem"`. */
  synsem?: SynsemOptions;
}

export interface WeightedOptions {
  position?: "P1" | "P2" | "P3";
  length?: "L1" | "L2";
  tfidf?: "T1" | "T2" | "T3";
  headline?: "H1" | "H2";
  weights?: Weights<"position" | "length" | "tfidf" | "headline" | "patterns">;
  /** "auto" learns them from the input. */
  patterns?: Patterns | "auto";
  /** Replaces the built-in document frequencies. */
  frequencies?: Frequencies;
}

export interface HierarchyOptions {
  levels?: readonly Level[];
  combine?: "tiebreak" | "linear";
  weights?: Weights<Level>;
  dropQuotes?: boolean;
  /** The share of a sentence's content words in one known sentence at which it is dropped. */
  knownOverlap?: number;
}

export interface SynsemOptions {
  weights?: Weights<"position" | "wordnet" | "textrank">;
}

/** `text.slice(start, end)` of the article's text. */
export interface Slice {
  text: string;
  start: number;
  end: number;
}

export interface Summary {
  /** The sentences in reading order, as prose. */
  text: string;
  words: number;
  /** True only when no sentence fits, and the best one is returned anyway. */
  overBudget: boolean;
  sentences: SummarySentence[];
  articles: ArticleDetails[];
  category?: string;
  aspects?: Aspect[];
  /** With `explain`: every body sentence, chosen or not, in input order. */
  candidates?: Candidate[];
}

export interface SummarySentence extends Slice {
  /** An index into the input. */
  article: number;
  score: number;
  /** From 1. */
  rank: number;
}

/** Each as given, else as found in the text. */
export interface ArticleDetails {
  headline: string | null;
  /** YYYY-MM-DD. */
  date: string | null;
  id: string | null;
  source: string | null;
  url: string | null;
}

export interface Aspect {
  name: string;
  answer: (Slice & { article: number }) | null;
}

export interface Candidate {
  article: number;
  start: number;
  end: number;
  score: number;
  rank: number | null;
  chosen: boolean;
  /** Unweighted, and keyed as the method's weights are. */
  features: Record<string, number>;
  /** The same keys; they sum to the score. */
  contributions?: Record<string, number>;
  decidedBy?: Level;
  /** Why it was passed over: "quote", "known", "repeat", ... */
  skipped?: string;
}

export interface AnalyzeOptions {
  /** Adds `tokens` to each sentence. Needs the `syntax` pack. */
  syntax?: boolean;
}

export interface Analysis {
  headline: string | null;
  /** YYYY-MM-DD. */
  date: string | null;
  /** Each non-space character of the text lies in exactly one. */
  sentences: AnalyzedSentence[];
}

export type Role =
  "body" | "headline" | "heading" | "byline" | "dateline" | "caption" | "code" | "boilerplate";

export interface AnalyzedSentence extends Slice {
  role: Role;
  entities: Entity[];
  tokens?: Token[];
}

export type EntityType =
  "person" | "organization" | "location" | "date" | "time" | "money" | "percent";

export interface Entity extends Slice {
  type: EntityType;
}

export interface Token extends Slice {
  /** A Universal Dependencies part of speech. */
  pos: string;
  /** An index into this sentence's tokens; null for the root. */
  head: number | null;
  relation: string;
}

export interface Progress {
  done: number;
  total: number;
}

/** What the three long calls take. */
export interface ProgressOptions {
  onProgress?: (progress: Progress) => void;
}

/** What the three long calls also take when they are async. */
export interface AbortOptions {
  /** Aborting rejects the call with `signal.reason`. */
  signal?: AbortSignal;
}

export interface DiscoverOptions extends ProgressOptions {
  /** Learn only from the articles that resemble this one. */
  like?: Article;
}

/** JSON to store, and to pass as `weighted.patterns`. Treat it as read-only. */
export interface Patterns {
  kind: "patterns";
  format: 1;
  /** Best first. */
  patterns: Pattern[];
  /** With `like`: the indices of the articles learned from, most alike first. */
  retrieved?: number[];
}

export interface Pattern {
  /** Reads like "earthquake in LOCATION". */
  text: string;
  frequency: number;
  score: number;
  /** Words from the articles that it matches. */
  example: string;
  /** Each node is a word or an entity class; `head` indexes this list, and is null for the root. */
  tree: { word?: string; class?: string; head: number | null; relation: string }[];
}

/** JSON to store, and to pass as `weighted.frequencies`. Treat it as read-only. */
export interface Frequencies {
  kind: "frequencies";
  format: 1;
  [detail: string]: unknown;
}

export interface Example {
  input: Article | readonly Article[];
  /** Summaries that people wrote of the input. */
  references: readonly string[];
  topic?: string;
}

export interface TuneOptions extends Budget, ProgressOptions {
  method?: "weighted" | "hierarchy" | "synsem";
  /** The least and greatest value to try, by weight. */
  ranges?: Record<string, readonly [number, number]>;
}

/** JSON to store. */
export interface Tuning {
  kind: "tuning";
  format: 1;
  score: number;
  /** For `summarize`: the method, its variants and its weights. */
  options: SummarizeOptions;
  contributions: { feature: string; variant: string | null; contribution: number }[];
}

export interface RougeOptions {
  /** Cut the summary and the references at this many words. */
  words?: number;
}

/** Each from 0 to 1. */
export interface Score {
  recall: number;
  precision: number;
  f1: number;
}

export interface Rouge {
  rouge1: Score;
  rouge2: Score;
  rougeSU4: Score;
  rougeL: Score;
}

export type Pack = "syntax" | "wordnet";

export interface LoadOptions {
  packs?: readonly Pack[];
}

/** Where a file is, or the file itself. In Node, Deno and Bun a string may be a path. */
export type Source = string | URL | Response | ArrayBuffer | ArrayBufferView;

export interface Assets {
  wasm?: Source | WebAssembly.Module | PromiseLike<Source | WebAssembly.Module>;
  syntax?: Source | PromiseLike<Source>;
  wordnet?: Source | PromiseLike<Source>;
}

/** The six calls as "gistmark" and "gistmark/worker" export them. Each loads what it needs. */
export interface AsyncCalls {
  summarize(
    this: void,
    input: Article | readonly Article[],
    options?: SummarizeOptions,
  ): Promise<Summary>;
  analyze(this: void, article: Article, options?: AnalyzeOptions): Promise<Analysis>;
  discoverPatterns(
    this: void,
    articles: readonly Article[],
    options?: DiscoverOptions & AbortOptions,
  ): Promise<Patterns>;
  countFrequencies(
    this: void,
    articles: Iterable<Article> | AsyncIterable<Article>,
    options?: ProgressOptions & AbortOptions,
  ): Promise<Frequencies>;
  tune(
    this: void,
    examples: readonly Example[],
    options?: TuneOptions & AbortOptions,
  ): Promise<Tuning>;
  rouge(
    this: void,
    summary: string,
    references: readonly string[],
    options?: RougeOptions,
  ): Promise<Rouge>;
}

/** The six calls, synchronous. One that needs a pack that `load` was not given throws. */
export interface Engine {
  summarize(this: void, input: Article | readonly Article[], options?: SummarizeOptions): Summary;
  analyze(this: void, article: Article, options?: AnalyzeOptions): Analysis;
  discoverPatterns(this: void, articles: readonly Article[], options?: DiscoverOptions): Patterns;
  countFrequencies(this: void, articles: Iterable<Article>, options?: ProgressOptions): Frequencies;
  tune(this: void, examples: readonly Example[], options?: TuneOptions): Tuning;
  rouge(this: void, summary: string, references: readonly string[], options?: RougeOptions): Rouge;
}

export type ErrorCode =
  "INVALID_INPUT" | "INVALID_OPTION" | "INPUT_TOO_LARGE" | "PACK_NOT_LOADED" | "LOAD_FAILED";
