import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { quick } from "./settings.js";

/** The unpacked bytes of a file such as "treebanks/ewt-test.conllu.gz". */
export function corpusBytes(file) {
  const folder = process.env.GISTMARK_CORPORA;
  if (!folder) {
    console.error("Set GISTMARK_CORPORA to the folder that holds the corpora.");
    process.exit(2);
  }
  return gunzipSync(readFileSync(join(folder, file)));
}

/** One buffer of JSON per record, for a caller that will parse only a few. */
export function corpusLines(name) {
  const bytes = corpusBytes(`${name}.jsonl.gz`);
  const lines = [];
  for (let start = 0; start < bytes.length;) {
    const newline = bytes.indexOf("\n", start);
    const end = newline === -1 ? bytes.length : newline;
    if (end > start) lines.push(bytes.subarray(start, end));
    start = end + 1;
  }
  return lines;
}

/** Every record of a corpus such as "single/duc2001-test". */
export function readCorpus(name) {
  return corpusLines(name).map((line) => JSON.parse(line));
}

/** All the records, or the first few under `--quick`. */
export function subset(records, few = 4) {
  return quick ? records.slice(0, few) : records;
}
