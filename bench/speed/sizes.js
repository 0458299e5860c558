import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { heading, kilobytes, table } from "../lib/report.js";
import { benchRoot, packageFile } from "../lib/settings.js";

/** A module and all that it imports, at once or later, as one minified file for browsers. */
async function bundled(module, external = []) {
  const { outputFiles } = await build({
    stdin: { contents: `export * from "${module}";`, resolveDir: benchRoot },
    external,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    logLevel: "error",
  });
  return outputFiles[0].contents;
}

const asset = (path) => readFileSync(packageFile("dist", path));
const files = {
  "`gistmark.wasm`": asset("gistmark.wasm"),
  "`gistmark`, the JavaScript": await bundled("gistmark"),
  "`gistmark/worker`, main thread": await bundled("gistmark/worker"),
  "`gistmark/dom`, with the main entry": await bundled("gistmark/dom"),
  "`gistmark/summarizer`, with the main entry": await bundled("gistmark/summarizer"),
  "`gistmark/formats`, with every library it may load": await bundled("gistmark/formats"),
  "`syntax` pack": asset("packs/syntax.bin"),
  "`wordnet` pack": asset("packs/wordnet.bin"),
  "wink-nlp, with its model": await bundled("./peers/wink-nlp.js"),
  "ts-textrank": await bundled("./peers/ts-textrank.js"),
  compromise: await bundled("compromise"),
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
