import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchBrowser, serve } from "../../tests/support/browser.js";
import { bundle } from "./bundle.js";
import { packageFile } from "./settings.js";

/** Browsers round their clocks less in a page that is isolated from other origins. */
function isolate(_, response) {
  response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
  response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
  return false;
}

/**
 * Bundles a module of bench/, such as "lib/contest.js", and opens it in Chromium. `use` gets
 * `call(name, ...args)`, which runs one of its exports there; arguments and results must be JSON.
 */
export async function inChromium(module, use) {
  const site = mkdtempSync(join(tmpdir(), "gistmark-bench-"));
  writeFileSync(join(site, "main.js"), await bundle(`./${module}`));
  for (const asset of ["gistmark.wasm", "packs", "thread.js"]) {
    cpSync(packageFile("dist", asset), join(site, asset), { recursive: true });
  }
  writeFileSync(join(site, "index.html"), "<!doctype html><title>gistmark</title>");

  const server = await serve(site, { intercept: isolate });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    const run = async ([name, json]) => (await import("/main.js"))[name](...JSON.parse(json));
    const call = (name, ...args) => page.evaluate(run, [name, JSON.stringify(args)]);
    return await use(call, `Chromium ${browser.version().split(".")[0]}`);
  } finally {
    await browser.close();
    await server.close();
    rmSync(site, { recursive: true });
  }
}
