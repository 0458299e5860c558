import { countFrequencies } from "gistmark";
import { readCorpus } from "../articles.js";
import { sources } from "../files.js";
import { FORMAT_FLAG, readFlags } from "../flags.js";
import { OUTPUT_FLAG, store } from "../stored.js";
import { withProgress } from "../terminal.js";

const HELP = {
  usage: `Counts how many articles hold each word, so that your field's everyday words weigh less.

Usage: gistmark frequencies [options] [FILE…]`,
  notes: `Each file is an article, and so is each line of a JSON Lines file. There may be any number.

Example:
  gistmark frequencies archive.jsonl -o frequencies.json
  gistmark story.html --frequencies frequencies.json`,
};

export async function run(args: string[]): Promise<void> {
  const command = await readFlags(args, { ...FORMAT_FLAG, ...OUTPUT_FLAG }, HELP);
  if (!command) return;
  const inputs = sources(command.files, command.values.format);
  // A list of articles is streamed, so its length is not known until its end.
  const total = inputs.some(({ format }) => format?.startsWith("json")) ? Infinity : inputs.length;

  await store(command.values.output, () =>
    withProgress("Counting articles", (report) =>
      countFrequencies(readCorpus(inputs), {
        onProgress: (progress) => report({ ...progress, total: Math.min(total, progress.total) }),
      }),
    ),
  );
}
