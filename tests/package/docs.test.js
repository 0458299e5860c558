/** Runs every ```js block of the README and the docs, each in a process of its own. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot, root } from "../../scripts/run.js";

const context = new URL("./docs-context.js", import.meta.url).href;
const pages = [
  ...readdirSync(root).filter((name) => name === "README.md"),
  ...readdirSync(fromRoot("docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

for (const page of pages) {
  const markdown = readFileSync(fromRoot(page), "utf8");
  for (const { 1: code, index } of markdown.matchAll(/^```js\r?\n(.*?)^```/gms)) {
    test(`${page}:${markdown.slice(0, index).split("\n").length}`, () => {
      const args = ["--import", context, "--input-type=module", "--eval", code];
      const { status, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
      assert.equal(status, 0, stderr);
    });
  }
}
