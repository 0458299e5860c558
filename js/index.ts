/** The main entry. Importing it loads nothing: the first call does. */
import { asyncCalls, loadEngine } from "./api.js";
import { Slots } from "./binding/slots.js";
import { check } from "./checks/calls.js";
import { corpusArticle, corpusSize } from "./checks/input.js";
import { Sources } from "./loading/assets.js";
import { loaderFor } from "./loading/loader.js";
import { abortable } from "./steps.js";
import type { Assets, AsyncCalls, Engine, LoadOptions } from "./types.js";

export { GistmarkError } from "./error.js";
export type * from "./types.js";

const sources = new Sources();
const loader = () => loaderFor(sources.revision, (name) => sources.read(name));

// Made on first use, so that a bundler can drop the engine from a page that uses only the worker.
let made: AsyncCalls | undefined;
const calls = () => (made ??= asyncCalls(loader));

/** Chooses the key sentences of one article or several. */
export const summarize: AsyncCalls["summarize"] = (input, options) =>
  calls().summarize(input, options);

/** Finds an article's sentences, their roles and the names, dates and amounts in them. */
export const analyze: AsyncCalls["analyze"] = (article, options) =>
  calls().analyze(article, options);

/** Finds the phrasings that are typical of a set of articles, for `weighted.patterns`. */
export const discoverPatterns: AsyncCalls["discoverPatterns"] = (articles, options) =>
  calls().discoverPatterns(articles, options);

/** Counts the articles in which each word stands, for `weighted.frequencies`. */
export const countFrequencies: AsyncCalls["countFrequencies"] = (articles, options) =>
  calls().countFrequencies(articles, options);

/** Searches for the weights whose summaries come closest to the references. */
export const tune: AsyncCalls["tune"] = (examples, options) => calls().tune(examples, options);

/** Scores a summary by its overlap with the references. */
export const rouge: AsyncCalls["rouge"] = (summary, references, options) =>
  calls().rouge(summary, references, options);

/** Loads the module and the named packs, and gives the six calls in synchronous form. */
export function load(options?: LoadOptions): Promise<Engine> {
  return loadEngine(loader(), options);
}

/**
 * Says where the module and the packs are, for every entry. It holds for the calls that follow;
 * an engine that is already loaded keeps what it has.
 */
export function configure(assets: Assets): void {
  sources.configure(assets);
}

/** @internal What "gistmark/worker" shares with this entry. */
export const _shared = { sources, check, corpusArticle, corpusSize, abortable, Slots };
