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

const MAX_PATH = 300;

/** Binaryen writes the bytes of a name that it finds awkward as `\5b`. */
const unescaped = (name) =>
  name.replace(/\\([0-9a-f]{2})/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));

/**
 * Zeroes the file, line and column that each of those calls was to print. Such a record is 16
 * bytes, and opens with the address and length of a path that ends in ".rs" and a NUL.
 */
function clearPanicLocations(data, base) {
  const paths = [];
  for (let at = -base & 3; at + 16 <= data.length; at += 4) {
    const start = data.readUInt32LE(at) - base;
    const end = start + data.readUInt32LE(at + 4);
    if (start < 0 || end - start > MAX_PATH || end >= data.length) continue;
    if (!/^[ -~]+\.rs\0$/.test(data.toString("latin1", start, end + 1))) continue;
    data.fill(0, at, at + 16);
    paths.push([start, end]);
  }
  for (const [start, end] of paths) data.fill(0, start, end);
}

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
  // Engines compile a function on its first call, so cold code inlined into hot delays start-up.
  binaryen.setOneCallerInlineMaxSize(40);
  // The lowest kilobyte is the far end of the stack, so an address plus a small offset never wraps.
  binaryen.setLowMemoryUnused(true);
  module.optimize();
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  const binary = Buffer.from(module.emitBinary());
  const constants = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const at = binary.indexOf(Buffer.from(constants.data));
  clearPanicLocations(binary.subarray(at, at + constants.data.byteLength), constants.offset);
  writeFileSync(file, binary);
}
