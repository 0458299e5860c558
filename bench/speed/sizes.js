import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle } from "../lib/bundle.js";
import { heading, kilobytes, table } from "../lib/report.js";
import { packageFile } from "../lib/settings.js";

const asset = (path) => readFileSync(packageFile("dist", path));
const files = {
  "`gistmark.wasm`": asset("gistmark.wasm"),
  "`gistmark`, the JavaScript": await bundle("gistmark"),
  "`gistmark/worker`, main thread": await bundle("gistmark/worker"),
  "`gistmark/dom`, with the main entry": await bundle("gistmark/dom"),
  "`gistmark/summarizer`, with the main entry": await bundle("gistmark/summarizer"),
  "`gistmark/formats`, with every library it may load": await bundle("gistmark/formats"),
  "`syntax` pack": asset("packs/syntax.bin"),
  "`wordnet` pack": asset("packs/wordnet.bin"),
  "wink-nlp, with its model": await bundle("./peers/wink-nlp.js"),
  "ts-textrank": await bundle("./peers/ts-textrank.js"),
};

heading(
  "Sizes",
  `What a browser downloads. JavaScript is bundled and minified by esbuild, and gzip is at level 9.
  A default summary needs the first two rows.`,
);
table(
  ["File", "Size", "Gzipped"],
  Object.entries(files).map(([name, bytes]) => [
    name,
    kilobytes(bytes.length),
    kilobytes(gzipSync(bytes, { level: 9 }).length),
  ]),
);
