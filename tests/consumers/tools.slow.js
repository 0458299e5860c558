/** The consumers that need a bundler or another runtime, which take a while to install. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify, stripVTControlCharacters } from "node:util";
import { launchBrowser, serve } from "../support/browser.js";
import { assertResults, emptyProject, env, installTarball, pageResults, run } from "./project.js";

const project = emptyProject();
await installTarball(project);
// These two put their programs in place with an install script.
await run(project, "npm", "rebuild", "bun", "deno");
const browser = await launchBrowser();
after(() => browser.close());

const require = createRequire(join(project, "package.json"));
const bin = (name) => join(project, "node_modules", ".bin", name);
const [vite, vite7] = ["vite", "vite7"].map((name) =>
  join(project, "node_modules", name, "bin", "vite.js"),
);
const app = join(project, "bundled");

/** Starts a server for the length of a test, and gives the first local address that it prints. */
function start(t, cwd, program, ...args) {
  const server = spawn(program, args, { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  t.after(() => server.kill() && exited);
  return new Promise((resolve, reject) => {
    let printed = "";
    server.stdout.on("data", (chunk) => {
      printed += stripVTControlCharacters(String(chunk));
      const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(printed) ?? [];
      if (address) resolve(address);
    });
    exited.then(() => reject(new Error(`${program} ended:\n${printed}`)), reject);
  });
}

async function assertSite(t, folder) {
  const site = await serve(folder);
  t.after(site.close);
  assertResults(await pageResults(browser, site.url), 2);
}

test("Vite's dev server", async (t) => {
  assertResults(await pageResults(browser, await start(t, app, vite, "--host", "127.0.0.1")), 2);
});

test("Vite 7's dev server, for the main entry", async (t) => {
  const address = await start(t, app, vite7, "--host", "127.0.0.1", "--force");
  assertResults(await pageResults(browser, `${address}/main-entry.html`), 1);
});

test("Vite's build", async (t) => {
  await run(app, vite, "build");
  await assertSite(t, join(app, "dist"));
});

test("webpack 5", async (t) => {
  const path = join(app, "webpack");
  const config = {
    mode: "production",
    context: app,
    entry: "./main.js",
    output: { path },
    performance: false,
  };
  const stats = await promisify(require("webpack"))(config);
  if (stats.hasErrors() || stats.hasWarnings()) throw new Error(stats.toString("errors-warnings"));
  writeFileSync(join(path, "index.html"), readFileSync(join(app, "index.html")));
  await assertSite(t, path);
});

for (const bundler of ["turbopack", "webpack"]) {
  test(`a Next.js server route, built by ${bundler}`, async (t) => {
    const folder = join(project, "next");
    await run(folder, bin("next"), "build", `--${bundler}`);
    const address = await start(
      t,
      folder,
      bin("next"),
      "start",
      "--hostname",
      "127.0.0.1",
      "--port",
      "0",
    );
    assertResults(await (await fetch(`${address}/api/summary`)).json(), 1);
  });
}

test("workerd, as Wrangler bundles it", async (t) => {
  const folder = join(project, "workerd");
  await run(folder, bin("wrangler"), "deploy", "--dry-run", "--outdir", "bundle");
  const { Miniflare } = await import(pathToFileURL(require.resolve("miniflare")));
  const runtime = new Miniflare({
    // Otherwise it downloads sample request data.
    cf: false,
    modules: true,
    modulesRoot: join(folder, "bundle"),
    scriptPath: join(folder, "bundle", "main.js"),
    modulesRules: [
      { type: "CompiledWasm", include: ["**/*.wasm"] },
      { type: "Data", include: ["**/*.bin"] },
    ],
    compatibilityDate: "2025-01-01",
  });
  t.after(() => runtime.dispose());
  assertResults(await (await fetch(await runtime.ready)).json(), 2);
});

test("Deno", async () => {
  assertResults(
    JSON.parse(await run(project, bin("deno"), "run", "--allow-read", "node/main.js")),
    2,
  );
});

test("Bun", async () => {
  assertResults(JSON.parse(await run(project, bin("bun"), "node/main.js")), 2);
});
