/** A project outside the checkout that has installed the packed tarball. */
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { promisify } from "node:util";
import * as gistmark from "../../dist/node/index.js";
import { fromRoot, root } from "../../scripts/run.js";
import { exercise } from "./exercise.js";

const TIME_LIMIT_MS = 15 * 60_000;

// What `npm test` says of this repository must not reach the commands of another project.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_config_local_prefix|NODE_TEST_CONTEXT)$/.test(name),
);
export const env = {
  ...Object.fromEntries(inherited),
  NEXT_TELEMETRY_DISABLED: "1",
  WRANGLER_SEND_METRICS: "false",
  DENO_NO_UPDATE_CHECK: "1",
  DO_NOT_TRACK: "1",
};

/** Gives what a command prints, or rejects with all that it said. */
export async function run(cwd, command, ...args) {
  const shell = process.platform === "win32" && command === "npm";
  try {
    return (await promisify(execFile)(command, args, { cwd, env, shell, timeout: TIME_LIMIT_MS }))
      .stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "gistmark-consumer-")));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function emptyProject() {
  const folder = temporaryFolder();
  cpSync(fromRoot("tests", "consumers"), folder, { recursive: true });
  return folder;
}

export function dropTools(folder) {
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  rmSync(join(folder, "package-lock.json"));
}

/** Packs dist/ as it stands and installs it, with no script run. Gives the tarball's path. */
export async function installTarball(folder) {
  const printed = await run(root, "npm", "pack", "--ignore-scripts", "--pack-destination", folder);
  const tarball = join(folder, printed.trim().split("\n").at(-1));
  await run(
    folder,
    "npm",
    "install",
    "--ignore-scripts",
    "--include=dev",
    "--prefer-offline",
    tarball,
  );
  return tarball;
}

const expected = await exercise(gistmark);

/** Each of a consumer's `count` results must be just what the checkout gives. */
export function assertResults(results, count) {
  assert.equal(expected.refusal, "INVALID_INPUT");
  assert.equal(expected.summary.sentences.length, 2);
  assert.deepEqual(results, new Array(count).fill(expected));
}

/** What a page leaves in `globalThis.results`. */
export async function pageResults(browser, url) {
  const page = await browser.newPage();
  const crashed = new Promise((_, reject) => page.on("pageerror", reject));
  const loaded = page.goto(url).then(() => page.waitForFunction(() => "results" in globalThis));
  try {
    return await Promise.race([
      crashed,
      loaded.then(() => page.evaluate(() => globalThis.results)),
    ]);
  } finally {
    await page.close();
  }
}
