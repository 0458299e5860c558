/** Runs the built command line in a scratch folder. */
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

const manifestUrl = new URL(import.meta.resolve("gistmark/package.json"));
export const manifest = JSON.parse(readFileSync(manifestUrl, "utf8"));
const program = fileURLToPath(new URL(manifest.bin.gistmark, manifestUrl));

const cwd = mkdtempSync(join(tmpdir(), "gistmark-cli-"));
after(() => rmSync(cwd, { recursive: true }));

/** Writes a file for the command to read, and gives its name. */
export function file(name, content) {
  writeFileSync(join(cwd, name), content);
  return name;
}

export const readJson = (name) => JSON.parse(readFileSync(join(cwd, name), "utf8"));
export const jsonLines = (records) => records.map((each) => `${JSON.stringify(each)}\n`).join("");

export function gistmark(args, input = "", nodeArgs = []) {
  const options = { cwd, input, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...nodeArgs, program, ...args],
    options,
  );
  return { status, stdout, stderr };
}

export const start = (args) => spawn(process.execPath, [program, ...args], { cwd });
