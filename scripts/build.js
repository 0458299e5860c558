/**
 * Writes the package to dist/ and the site to www/dist/.
 *
 *   --no-wasm   keep the module in build/wasm, and redo only the JavaScript
 *   --no-site   stop after the package
 *   --quick     leave out link-time optimisation, shrinking and the type declarations
 */
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { buildWasm, wasmFile } from "./build-wasm.js";
import { fail, run } from "./run.js";
import { installPackages } from "./setup.js";

const flag = { type: "boolean" };
const { values } = parseArgs({ options: { "no-wasm": flag, "no-site": flag, quick: flag } });

installPackages();
if (!values["no-wasm"]) await buildWasm(values);
if (!existsSync(wasmFile)) fail("There is no module to keep. Build once without --no-wasm.");
// It imports esbuild, which may only just have been installed.
const { buildJs } = await import("./build-js.js");
await buildJs(values);
if (!values["no-site"]) run(process.execPath, ["www/build.js"]);
