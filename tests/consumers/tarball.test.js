/** The consumers that need nothing but Node and Chromium. */
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { fromRoot, root } from "../../scripts/run.js";
import { launchBrowser, launchOptions, serve } from "../support/browser.js";
import {
  assertResults,
  dropTools,
  emptyProject,
  installTarball,
  pageResults,
  run,
} from "./project.js";

const project = emptyProject();
dropTools(project);
const tarball = await installTarball(project);
const installed = join(project, "node_modules", "gistmark");
const node = (...args) => run(project, process.execPath, ...args);

for (const [name, ...args] of [
  ["Node, as a module", "node/main.js"],
  ["Node, by require", "node/main.cjs"],
  [
    "Node, by require, where that cannot load a module",
    "--no-experimental-require-module",
    "node/main.cjs",
  ],
  [
    "Node, under a test runner that asks for browser builds",
    "--conditions=browser",
    "node/main.js",
  ],
]) {
  test(name, async () => assertResults(JSON.parse(await node(...args)), 2));
}

test("the command line", async () => {
  writeFileSync(join(project, "story.txt"), "The ferry runs from Monday.");
  const printed = await run(project, "npm", "exec", "--offline", "--", "gistmark", "story.txt");
  assert.equal(printed.trim(), "The ferry runs from Monday.");
});

test("a plain script and its workers, from the page's origin and from another", async () => {
  const intercept = (_, response) => void response.setHeader("access-control-allow-origin", "*");
  const [site, cdn, browser] = await Promise.all([
    serve(project),
    serve(project, { intercept }),
    launchBrowser(),
  ]);
  after(() => Promise.all([browser.close(), site.close(), cdn.close()]));
  assertResults(await pageResults(browser, `${site.url}script/`), 3);
  assertResults(await pageResults(browser, `${site.url}script/?origin=${cdn.url}`), 3);
});

test("a Manifest V3 extension's service worker", async () => {
  const folder = join(project, "extension");
  cpSync(join(installed, "dist"), join(folder, "gistmark"), { recursive: true });
  cpSync(join(project, "exercise.js"), join(folder, "exercise.js"));
  const context = await chromium.launchPersistentContext(join(project, "profile"), {
    ...launchOptions([`--load-extension=${folder}`]),
    ignoreDefaultArgs: ["--disable-extensions"],
  });
  after(() => context.close());
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent("serviceworker"));
  let results;
  while (!results) results = await worker.evaluate(() => globalThis.results);
  assertResults(results, 1);
});

test("the types check in a strict project, as a module and as CommonJS", async () => {
  const source = readFileSync(join(project, "typed.ts"));
  for (const file of ["typed.mts", "typed.cts"]) writeFileSync(join(project, file), source);
  const flags = ["--noEmit", "--strict", "--module", "node16", "--target", "es2022"];
  await node(fromRoot("node_modules/typescript/bin/tsc"), ...flags, "typed.mts", "typed.cts");
});

test("publint finds nothing", () => run(root, "npm", "exec", "--", "publint", "--strict", tarball));

test("arethetypeswrong finds nothing", () =>
  run(root, "npm", "exec", "--", "attw", tarball, "--exclude-entrypoints", "gistmark.wasm"));
