/** Installs what a machine with only Rust and Node lacks. Each step is quick when it has been done. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fromRoot, output, root, run } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
export const targetFolder = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

/** Installs the npm packages of a folder with a lock file, unless just those are installed. */
export function installPackages(folder = root) {
  const lock = readFileSync(join(folder, "package-lock.json"), "utf8");
  const stamp = join(folder, "node_modules", ".installed-lock.json");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lock) return;
  // Scripts are off because our own `prepare` would start the build that is asking for this.
  // The other two flags undo settings that an outer npm hands down, as `npm pack --dry-run` does.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--dry-run=false"], { cwd: folder });
  writeFileSync(stamp, lock);
}

export function installWasmTarget() {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], {
    mend: "Building gistmark needs Rust: see https://rustup.rs.",
  });
  if (existsSync(libraries)) return;
  run("rustup", ["target", "add", WASM_TARGET], {
    mend: `Install Rust's ${WASM_TARGET} target in the way that Rust itself was installed.`,
  });
}

/** The path of a command of tools/bindgen. `GISTMARK_TOOLS` names a folder of ready-built ones. */
export function tool(name) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  if (process.env.GISTMARK_TOOLS) return join(process.env.GISTMARK_TOOLS, file);
  run("cargo", ["build", "--manifest-path", fromRoot("tools/bindgen/Cargo.toml"), "--profile", "tools"]);
  return join(targetFolder, "tools", file);
}
