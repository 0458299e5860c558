/** Shrinks a module in place with Binaryen, the library behind wasm-opt. */
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

/**
 * The functions by which Rust panics. None of them returns, and a panic ends in a trap anyway.
 * Trapping at once drops the code that prepares a message at every check of an index.
 */
const PANICS = new RegExp(
  "^(core|alloc)(\\[\\w+\\])?::(panicking::|str::slice_error_fail|cell::panic_|" +
    "slice::index::slice_\\w+_fail|(option|result)::(unwrap|expect)_failed|" +
    "raw_vec::(handle_error|capacity_overflow)|alloc::handle_alloc_error)",
);

/** Binaryen writes the bytes of a name that it finds awkward as `\5b`. */
const unescaped = (name) => name.replace(/\\([0-9a-f]{2})/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));

export function shrinkWasm(file) {
  const module = binaryen.readBinary(readFileSync(file));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    const { name } = binaryen.getFunctionInfo(each);
    if (PANICS.test(unescaped(name))) binaryen.Function.setBody(each, module.unreachable());
  }
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(2);
  // Cutting runs of zeros out of the data makes it larger once it is compressed.
  binaryen.addPassToSkip("memory-packing");
  module.optimize();
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  writeFileSync(file, module.emitBinary());
}
