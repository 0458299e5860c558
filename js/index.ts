/** The main entry. Importing it loads nothing: the first call does. */
import { asyncCalls, loadEngine } from "./api.js";
import { Slots } from "./binding/slots.js";
import { check } from "./checks/calls.js";
import { corpusArticle, corpusSize } from "./checks/input.js";
import { Sources } from "./loading/assets.js";
import { Loader } from "./loading/loader.js";
import { abortable } from "./steps.js";
import type { Assets, Engine, LoadOptions } from "./types.js";

export { GistmarkError } from "./error.js";
export type * from "./types.js";

const sources = new Sources();
const newLoader = () => new Loader((name) => sources.read(name));
let loader = newLoader();

export const { summarize, analyze, discoverPatterns, countFrequencies, tune, rouge } = asyncCalls(
  () => loader,
);

/** Loads the module and the named packs, and gives the six calls in synchronous form. */
export function load(options?: LoadOptions): Promise<Engine> {
  return loadEngine(loader, options);
}

/**
 * Says where the module and the packs are, for every entry. It holds for the calls that follow;
 * an engine that is already loaded keeps what it has.
 */
export function configure(assets: Assets): void {
  sources.configure(assets);
  loader = newLoader();
}

/** @internal What "gistmark/worker" shares with this entry. */
export const _shared = { sources, check, corpusArticle, corpusSize, abortable, Slots };
