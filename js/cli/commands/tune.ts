import { summarize, tune, type Example, type TuneOptions } from "gistmark";
import { toInput } from "../articles.js";
import { UsageError } from "../failure.js";
import { collect, convertItems, sources } from "../files.js";
import { BUDGET_FLAGS, number, pairs, readBudget, readFlags } from "../flags.js";
import { isFields } from "../options.js";
import { OUTPUT_FLAG, store } from "../stored.js";
import { withProgress } from "../terminal.js";

const FLAGS = {
  method: { short: "m", value: "NAME", help: "weighted (default), hierarchy or synsem" },
  ...BUDGET_FLAGS,
  ranges: { value: "NAME=LOW:HIGH,…", multiple: true, help: "the values to try for a weight" },
  ...OUTPUT_FLAG,
} as const;

const HELP = {
  usage: `Fits a method's weights to example summaries.

Usage: gistmark tune [options] [FILE…]`,
  notes: `The files are JSON Lines, or a list in a .json file. "topic" is optional:
  {"input": "The article…", "references": ["A good summary of it…"], "topic": "floods"}

Example:
  gistmark tune examples.jsonl --words 60 -o tuning.json
  gistmark story.html --words 60 --tuning tuning.json`,
};

export async function run(args: string[]): Promise<void> {
  const command = await readFlags(args, FLAGS, HELP);
  if (!command) return;
  const { values, files } = command;
  const inputs = sources(files).map(({ file, format }) => ({
    file,
    format: format === "json" ? format : ("jsonl" as const),
  }));
  const options: TuneOptions = readBudget(values);
  if (values.method !== undefined) options.method = values.method as TuneOptions["method"];
  if (values.ranges) options.ranges = Object.fromEntries(pairs("ranges", values.ranges).map(range));

  await store(values.output, async () => {
    const examples = await collect(convertItems(inputs, toExample));
    return withProgress("Tuning", (onProgress) => tune(examples, { ...options, onProgress }));
  });
}

function range([name, text]: [string, string]): [string, [number, number]] {
  const [low, high, extra] = text.split(":");
  if (low && high && extra === undefined) {
    return [name, [number("ranges", low), number("ranges", high)]];
  }
  throw new UsageError(`--ranges takes NAME=LOW:HIGH, not "${name}=${text}".`);
}

/** An article with `references` among its own fields is an example too. */
async function toExample(record: unknown): Promise<Example> {
  const { input = record, references, topic } = isFields(record) ? record : {};
  const isText = (each: unknown) => typeof each === "string";
  if (!Array.isArray(references) || references.length === 0 || !references.every(isText)) {
    throw new Error('it needs "references", a list of one or more summaries.');
  }
  if (topic != null && !isText(topic)) throw new Error('its "topic" must be a string.');
  const articles = toInput(input);
  // The engine's complaint about a field then comes with its line, and stops no other example.
  await summarize(articles, { method: "lead" });
  return { input: articles, references, ...(isText(topic) && { topic }) };
}
