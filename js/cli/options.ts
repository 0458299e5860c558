/** The options of `summarize`, from flags and the files that they name. */
import type { Method, SummarizeOptions } from "gistmark";
import { readArticles } from "./articles.js";
import { UsageError } from "./failure.js";
import { source } from "./files.js";
import { BUDGET_FLAGS, BUDGETS, number, pairs, readBudget, type Values } from "./flags.js";
import { readStored } from "./stored.js";

export const OPTION_FLAGS = {
  ...BUDGET_FLAGS,
  method: {
    short: "m",
    value: "NAME",
    help: "learned (default), weighted, hierarchy, synsem or lead",
  },
  known: {
    short: "k",
    value: "FILE",
    multiple: true,
    help: "already read, so give only what is new; may be repeated",
  },
  query: { short: "q", value: "TEXT", help: "favour what is about this" },
  category: { value: "NAME", help: "auto, accident, attack, health, resources or investigation" },
  explain: { help: "show every sentence's score, and why it was chosen or not" },
  tuning: { value: "FILE", help: "take the method and weights from gistmark tune" },
  weights: { value: "NAME=N,…", multiple: true, help: "weighted, hierarchy, synsem: set weights" },
  position: { value: "NAME", help: "weighted: P1, P2 or P3" },
  length: { value: "NAME", help: "weighted: L1 or L2" },
  tfidf: { value: "NAME", help: "weighted: T1, T2 or T3" },
  "headline-score": { value: "NAME", help: "weighted: H1 or H2" },
  patterns: { value: "FILE", help: "weighted: from gistmark patterns, or auto" },
  frequencies: { value: "FILE", help: "weighted: from gistmark frequencies" },
  levels: { value: "NAME,…", help: "hierarchy: of entityTypes, date, entityDensity, synsem" },
  combine: { value: "NAME", help: "hierarchy: tiebreak or linear" },
  "keep-quotes": { help: "hierarchy: do not drop quotations" },
  "known-overlap": { value: "SHARE", help: "hierarchy: the overlap at which a sentence is known" },
} as const;

type Fields = Record<string, unknown>;

/** The engine checks the values. A flag that belongs to one method selects that method. */
export async function readOptions(values: Values<typeof OPTION_FLAGS>): Promise<SummarizeOptions> {
  const tuned = await ifGiven(values.tuning, (file) => readStored("tuning", file));
  const sections = defined({
    weighted: await weightedOptions(values),
    hierarchy: hierarchyOptions(values),
  });
  const method = (values.method ?? tuned?.options.method ?? Object.keys(sections ?? {})[0]) as
    Method | undefined;
  const flagged = defined({
    ...readBudget(values),
    ...sections,
    method,
    known: await ifGiven(values.known, (files) => readArticles(files.map((file) => source(file)))),
    query: values.query,
    category: values.category,
    explain: values.explain,
  });
  const weights = ifGiven(values.weights, (texts) => weightOptions(method, texts));
  return [flagged, weights].reduce<SummarizeOptions>(override, tuned?.options ?? {});
}

async function weightedOptions(values: Values<typeof OPTION_FLAGS>) {
  const { position, length, tfidf, patterns, frequencies } = values;
  return defined({
    position,
    length,
    tfidf,
    headline: values["headline-score"],
    patterns:
      patterns === "auto"
        ? patterns
        : await ifGiven(patterns, (file) => readStored("patterns", file)),
    frequencies: await ifGiven(frequencies, (file) => readStored("frequencies", file)),
  });
}

function hierarchyOptions(values: Values<typeof OPTION_FLAGS>) {
  return defined({
    levels: values.levels?.split(",").map((level) => level.trim()),
    combine: values.combine,
    dropQuotes: ifGiven(values["keep-quotes"], () => false),
    knownOverlap: ifGiven(values["known-overlap"], (text) => number("known-overlap", text)),
  });
}

function weightOptions(method: Method | undefined, texts: string[]): Fields {
  if (method !== "weighted" && method !== "hierarchy" && method !== "synsem") {
    throw new UsageError("--weights needs --method weighted, hierarchy or synsem.");
  }
  const weights = pairs("weights", texts).map(([name, text]) => [name, number("weights", text)]);
  return { [method]: { weights: Object.fromEntries(weights) as Fields } };
}

/** `changes` win over `base`, setting by setting. Their budget replaces one of any other kind. */
export function override(base: SummarizeOptions, changes: Fields | undefined): SummarizeOptions {
  if (!changes) return base;
  const kept = { ...base };
  if (BUDGETS.some((name) => name in changes)) for (const name of BUDGETS) delete kept[name];
  return merge(kept, changes);
}

function merge(base: Fields, changes: Fields): Fields {
  const merged = { ...base, ...changes };
  for (const name of ["weighted", "hierarchy", "synsem", "weights"]) {
    const [old, changed] = [base[name], changes[name]];
    if (isFields(old) && isFields(changed)) merged[name] = merge(old, changed);
  }
  return merged;
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function ifGiven<Value, Result>(value: Value | undefined, read: (value: Value) => Result) {
  return value === undefined ? undefined : read(value);
}

/** The fields that have a value, or undefined if none has. */
function defined(fields: Fields): Fields | undefined {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}
