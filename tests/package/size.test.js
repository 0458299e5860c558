import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { sep } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { fromRoot, root } from "../../scripts/run.js";

const LIMITS = { "gistmark.wasm": 500_000, "index.js": 12_000, "node/index.js": 12_000 };

for (const [file, limit] of Object.entries(LIMITS)) {
  test(`${file} is at most ${limit / 1000} kB gzipped`, (t) => {
    const { length } = gzipSync(readFileSync(fromRoot("dist", file)), { level: 9 });
    t.diagnostic(`${length} bytes`);
    assert.ok(length <= limit, `${length} bytes`);
  });
}

test("no built file names a folder of the machine that built it", () => {
  const files = readdirSync(fromRoot("dist"), { recursive: true }).filter((name) =>
    /\.(wasm|c?js|ts)$/.test(name),
  );
  assert.ok(files.includes("gistmark.wasm"));
  for (const file of files) {
    const content = readFileSync(fromRoot("dist", file));
    for (const folder of [root, `${homedir()}${sep}.`])
      assert.ok(!content.includes(folder), `${file}: ${folder}`);
  }
});
