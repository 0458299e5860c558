/** Compiles the crate, and leaves the module and its glue in build/wasm. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fromRoot, output, run } from "./run.js";
import { installWasmTarget, targetFolder, tool, WASM_TARGET } from "./setup.js";

export const wasmFolder = fromRoot("build", "wasm");
export const wasmFile = join(wasmFolder, "gistmark_bg.wasm");

/**
 * Most of the code is cold and must be small, while a few loops must be unrolled and vectorised.
 * opt-level "s" gives up the second, and takes over twice as long per summary. So optimise for
 * speed, but inline little beyond what is marked `#[inline]`, and unroll only whole loops.
 */
const CODEGEN = [
  "opt-level=2",
  "llvm-args=-inline-threshold=110",
  "llvm-args=-inlinehint-threshold=200",
  "llvm-args=-unroll-runtime=false",
  "llvm-args=-unroll-allow-partial=false",
  // Gathering separate fields into a vector costs more than it saves.
  "no-vectorize-slp",
  // V8 folds an offset into a load only as long as the address keeps its plain form.
  "llvm-args=-disable-lsr",
  // Conditions joined with `&` or `|` stay one branch, which is easier to predict than two.
  "llvm-args=-jump-is-expensive",
].flatMap((option) => ["-C", option]);

/** Panic messages name source files, and would carry the builder's folders into the package. */
function remappedPaths() {
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const prefixes = [
    [output("rustc", ["--print", "sysroot"]), "rust"],
    ...(existsSync(registry) ? readdirSync(registry) : []).map((index) => [
      join(registry, index),
      "crates",
    ]),
  ];
  return prefixes.map(([from, to]) => `--remap-path-prefix=${from}=${to}`);
}

/** `quick` leaves out link-time optimisation and shrinking, and so keeps panic messages. */
export async function buildWasm({ quick }) {
  installWasmTarget();
  // This also fetches the crates, whose folder must exist before its path can be remapped.
  const bindgen = tool("bindgen-glue");
  const profile = quick ? "release" : "wasm";
  // Flags given this way add to those in .cargo/config.toml, where RUSTFLAGS would replace them.
  const flags = `target.${WASM_TARGET}.rustflags=${JSON.stringify(remappedPaths())}`;
  // With the rlib among its outputs, Cargo would skip link-time optimisation.
  run("cargo", [
    "rustc",
    "--package",
    "gistmark",
    "--lib",
    "--crate-type",
    "cdylib",
    "--target",
    WASM_TARGET,
    "--profile",
    profile,
    "--config",
    flags,
    ...(quick ? [] : ["--", ...CODEGEN]),
  ]);

  const compiled = join(targetFolder(), WASM_TARGET, profile, "gistmark.wasm");
  const stamp = join(wasmFolder, "stamp");
  const hash = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(fromRoot("scripts", "shrink-wasm.js")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  rmSync(wasmFolder, { recursive: true, force: true });
  run(bindgen, [compiled, "--target", "bundler", "--no-typescript", "--out-dir", wasmFolder]);
  // It imports Binaryen, which may only just have been installed and takes seconds to load.
  if (!quick) (await import("./shrink-wasm.js")).shrinkWasm(wasmFile);
  writeFileSync(stamp, hash);
}
