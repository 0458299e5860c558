/** Builds everything, then runs every test but the slow consumers, which `.ci/run` adds. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fromRoot, run } from "./run.js";
import { tool, WASM_TARGET } from "./setup.js";

run(process.execPath, ["scripts/build.js"]);

// It imports Playwright, which the build has only just installed.
const { findChromium } = await import("../tests/support/browser.js");
const CHROMIUM = findChromium();

const stdio = "inherit";
run("cargo", ["test"], { stdio });
run("cargo", ["test", "--package", "gistmark", "--test", "wasm", "--target", WASM_TARGET], {
  stdio,
  env: { CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: tool("bindgen-test-runner") },
});

const files = readdirSync(fromRoot("tests"), { recursive: true })
  .filter((file) => file.endsWith(".test.js"))
  .map((file) => join("tests", file));
// One file at a time: several of them start a browser.
run(process.execPath, ["--test", "--test-concurrency=1", "--test-reporter=spec", ...files], {
  stdio,
  env: { CHROMIUM },
});
