import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  addFiles,
  becomes,
  button,
  headlines,
  openSample,
  type,
  useBrowser,
  WWW,
} from "./support.js";

const visit = useBrowser();
/** The package's own files, which the site holds as they are. */
const ENGINE = /gistmark\.wasm$|thread\.js$/;
const isCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const folderOf = (site) => readdirSync(site).find((name) => name.startsWith("v-"));

test("all that loads for a first summary, but the engine, is at most 50 kB gzipped", async (t) => {
  const { page, server } = await visit(t);
  await type(page);
  const paths = [...new Set(server.requests)].filter((path) => !ENGINE.test(path));
  const sizes = paths.map(
    (path) => gzipSync(readFileSync(join(WWW, path.replace(/\/$/, "/index.html")))).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes in ${paths.length} files`);
  assert.ok(paths.some((path) => path.endsWith("main.js")));
  assert.ok(total <= 50_000, `${total} bytes: ${paths.join(", ")}`);
});

test("the policy blocks inline scripts and other origins", async (t) => {
  const { page, server, faults } = await visit(t);
  const otherOrigin = server.url.replace("127.0.0.1", "localhost");
  await page.evaluate(async (address) => {
    window.blocked = [];
    addEventListener("securitypolicyviolation", (event) =>
      window.blocked.push(event.effectiveDirective),
    );
    document.head.append(
      Object.assign(document.createElement("script"), { text: "window.ran = 1" }),
    );
    await fetch(`${address}probe`).catch(() => {});
  }, otherOrigin);
  await becomes(() => page.evaluate(() => window.blocked), ["script-src-elem", "connect-src"]);
  assert.ok(!server.requests.includes("/probe"));
  // This test provoked them.
  faults.length = 0;
});

test("after one visit it works with the server gone, samples and file readers too", async (t) => {
  let isGone = false;
  const { page, openTab } = await visit(t, {
    serviceWorkers: "allow",
    intercept: (request) => isGone && request.socket.destroy(),
  });
  await isCached(page);
  await page.close();
  isGone = true;
  const offline = await openTab();
  await openSample(offline, "One article");
  await addFiles(offline, { "late.md": "# Read offline\n\nThe last ferry left at nine." });
  await becomes(async () => (await headlines(offline))[1], "Read offline");
});

test("a new deployment replaces the cached one whole, and half of one does not", async (t) => {
  const root = mkdtempSync(join(tmpdir(), "gistmark-site-"));
  t.after(() => rmSync(root, { recursive: true }));
  const site = join(root, "dist");
  cpSync(join(WWW, "dist"), site, { recursive: true });
  const { page } = await visit(t, { root, serviceWorkers: "allow" });
  await type(page);
  await isCached(page);
  await page.evaluate(() => caches.open("another site"));

  const old = folderOf(site);
  const running = () => page.evaluate(() => document.scripts[0].src.split("/").at(-2));
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      if (worker) await new Promise((settled) => (worker.onstatechange = settled));
    });
  for (const name of ["index.html", "service-worker.js"]) {
    writeFileSync(
      join(site, name),
      readFileSync(join(site, name), "utf8").replaceAll(old, "v-next"),
    );
  }
  await update();
  await page.reload();
  assert.equal(await running(), old);
  await page.locator("mark").first().waitFor();

  renameSync(join(site, old), join(site, "v-next"));
  await update();
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  assert.equal(await running(), "v-next");
  await page.locator("mark").first().waitFor();
  const cacheNames = () =>
    page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));
  await becomes(cacheNames, ["site", "v-next"]);
});

test("serve.js prints its address and serves the site alone", async (t) => {
  const server = spawn(process.execPath, [join(WWW, "serve.js")], {
    env: { ...process.env, PORT: "0" },
  });
  t.after(() => server.kill());
  const [url] = String(await once(server.stdout, "data")).match(/http:\S+/);
  assert.match(await (await fetch(url)).text(), /<title>gistmark/);
  const wasm = await fetch(`${url}${folderOf(join(WWW, "dist"))}/gistmark.wasm`, {
    method: "HEAD",
  });
  assert.equal(wasm.headers.get("content-type"), "application/wasm");
  assert.equal((await fetch(`${url}..%2Fserve.js`)).status, 404);
});
