import { createRequire } from "node:module";
import { summarize } from "gistmark";
import { readArticles } from "../articles.js";
import { describe } from "../describe.js";
import { UsageError } from "../failure.js";
import { sources } from "../files.js";
import { FORMAT_FLAG, readFlags } from "../flags.js";
import { OPTION_FLAGS, readOptions } from "../options.js";
import { jsonLines, print } from "../terminal.js";

const FLAGS = {
  ...OPTION_FLAGS,
  ...FORMAT_FLAG,
  headline: { value: "TEXT", help: "the article's headline, in place of the one found" },
  date: { value: "DATE", help: "the article's date, in place of the one found" },
  json: { short: "j", help: "print the whole summary as JSON, with offsets and scores" },
  jsonl: { help: "the same as --format jsonl" },
  each: { help: "summarize each file on its own, and print JSON Lines" },
  version: { short: "v", help: "print the version" },
} as const;

const HELP = {
  usage: `Picks the key sentences of news articles, on this machine.

Usage:
  gistmark [options] [FILE…]     one summary of all the files, or of standard input
  gistmark [options] FILE.jsonl  one summary per line, as JSON Lines
  gistmark patterns [FILE…]      learn what typical events look like in these articles
  gistmark frequencies [FILE…]   count how many of these articles hold each word
  gistmark tune [FILE…]          fit a method's weights to example summaries`,
  notes: `Examples:
  gistmark story.html --sentences 3
  gistmark tuesday/*.md --known monday.md --query "ferry fares"
  gistmark posts/*.md --each --words 40 > summaries.jsonl

Files are UTF-8, or UTF-16 with a byte-order mark; "-" is standard input.
Exit codes: 0 done; 1 a file or record could not be used; 2 wrong options.`,
};

export async function run(args: string[]): Promise<void> {
  const command = await readFlags(args, FLAGS, HELP);
  if (!command) return;
  const { values, files } = command;
  if (values.version) return print([version()]);

  const inputs = sources(files, values.jsonl ? "jsonl" : values.format);
  const options = await readOptions(values);
  const isBatch = values.each ?? inputs.some(({ format }) => format === "jsonl");
  const articles = isBatch ? [] : await readArticles(inputs);
  for (const field of ["headline", "date"] as const) {
    if (values[field] === undefined) continue;
    const [article, another] = articles;
    if (!article || another) throw new UsageError(`--${field} goes with a single article.`);
    article[field] = values[field];
  }
  if (isBatch) return (await import("../batch.js")).runBatch(inputs, options);

  const summary = await summarize(articles, options);
  await print(values.json ? jsonLines(summary) : describe(summary, articles));
}

function version(): string {
  return (createRequire(import.meta.url)("gistmark/package.json") as { version: string }).version;
}
