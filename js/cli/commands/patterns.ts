import { discoverPatterns } from "gistmark";
import { readArticles, readCorpus } from "../articles.js";
import { UsageError } from "../failure.js";
import { collect, source, sources } from "../files.js";
import { FORMAT_FLAG, readFlags } from "../flags.js";
import { OUTPUT_FLAG, store } from "../stored.js";
import { withProgress } from "../terminal.js";

const FLAGS = {
  like: { value: "FILE", help: "learn only from the articles that resemble this one" },
  ...FORMAT_FLAG,
  ...OUTPUT_FLAG,
} as const;

const HELP = {
  usage: `Learns what typical events look like in a set of articles: "earthquake in LOCATION".

Usage: gistmark patterns [options] [FILE…]`,
  notes: `Each file is an article, and so is each line of a JSON Lines file.

Example:
  gistmark patterns quakes/*.html -o patterns.json
  gistmark story.html --patterns patterns.json`,
};

export async function run(args: string[]): Promise<void> {
  const command = await readFlags(args, FLAGS, HELP);
  if (!command) return;
  const { values, files } = command;
  const inputs = sources(files, values.format);
  const [like, another] =
    values.like === undefined ? [] : await readArticles([source(values.like)]);
  if (another) throw new UsageError("--like takes a file with one article.");

  await store(values.output, async () => {
    const articles = await collect(readCorpus(inputs));
    return withProgress("Finding patterns", (onProgress) =>
      discoverPatterns(articles, { ...(like && { like }), onProgress }),
    );
  });
}
