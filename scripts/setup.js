/** Installs what a machine with only Rust and Node lacks. Each step is quick when it has been done. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot, output, root, run } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** A variable or the user's own Cargo configuration may move it. */
export function targetFolder() {
  const metadata = output("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
  return JSON.parse(metadata).target_directory;
}

function isInstalled(folder) {
  const read = (file) => JSON.parse(readFileSync(join(folder, file), "utf8")).packages;
  // npm keeps its own record of what it last installed.
  const record = join("node_modules", ".package-lock.json");
  const installed = existsSync(join(folder, record)) ? read(record) : {};
  return Object.entries(read("package-lock.json")).every(
    ([path, { version, optional }]) =>
      path === "" || optional || installed[path]?.version === version,
  );
}

/** Installs the npm packages of a folder that has a lock file. */
export function installPackages(folder = root) {
  if (isInstalled(folder)) return;
  // Scripts are off because our own `prepare` would start the build that is asking for this.
  // The other two flags undo settings that an outer npm hands down, as `npm pack --dry-run` does.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--dry-run=false"], { cwd: folder });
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
  run("cargo", [
    "build",
    "--manifest-path",
    fromRoot("tools/bindgen/Cargo.toml"),
    "--profile",
    "tools",
  ]);
  return join(targetFolder(), "tools", file);
}
