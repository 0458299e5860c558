/** One summary per record, streamed: only one record is in memory at a time. */
import { summarize, type SummarizeOptions } from "gistmark";
import { toInput } from "./articles.js";
import { STANDARD_INPUT } from "./bytes.js";
import { convertItems, type Item, type Source } from "./files.js";
import { isFields, override } from "./options.js";
import { print } from "./terminal.js";

export async function runBatch(
  inputs: readonly Source[],
  options: SummarizeOptions,
): Promise<void> {
  // A wrong flag is to be reported once, not on every line.
  await summarize("", options);

  const summarizeRecord = async (record: unknown, { file, line }: Item) => {
    const { id, input = record, options: own } = isFields(record) ? record : {};
    if (own != null && !isFields(own)) throw new Error('its "options" must be an object.');
    const summary = await summarize(toInput(input), override(options, own ?? undefined));
    return { file: file === STANDARD_INPUT ? undefined : file, line, id, ...summary };
  };
  for await (const result of convertItems(inputs, summarizeRecord)) {
    await print([JSON.stringify(result)]);
  }
}
