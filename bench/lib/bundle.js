import { build } from "esbuild";
import { benchRoot } from "./settings.js";

/** A module and all that it imports, at once or later, as one minified file for browsers. */
export async function bundle(module) {
  const { outputFiles } = await build({
    stdin: { contents: `export * from "${module}";`, resolveDir: benchRoot },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    // The project's tsconfig would send "gistmark" to the sources, not to the built package.
    tsconfigRaw: {},
    logLevel: "error",
  });
  return outputFiles[0].contents;
}
