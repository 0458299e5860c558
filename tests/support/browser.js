/** A real Chromium, and a static file server for it to visit. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join, normalize } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

function installedChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

function installChromium() {
  const run = (command) => spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;
  // The system's package brings its shared libraries along, but only root may install it.
  const isRoot = process.getuid?.() === 0;
  if (isRoot && run("apt-get update && apt-get install -y --no-install-recommends chromium"))
    return;
  run("npx playwright-core install chromium");
}

/** The path of a Chromium: `CHROMIUM`, else an installed one, else one installed now. */
export function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  if (!installedChromium()) installChromium();
  const path = installedChromium();
  if (path) return path;
  throw new Error(
    "The tests need Chromium or Chrome, and none could be found or installed. " +
      "Install one (on Debian: sudo apt-get install chromium), or set CHROMIUM to its path.",
  );
}

/** Playwright's launch options, with any further command-line flags. */
export function launchOptions(flags = []) {
  return { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic", ...flags] };
}

/** A headless browser. The caller closes it. */
export function launchBrowser(flags) {
  return chromium.launch(launchOptions(flags));
}

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves the folder `root` on a free loopback port, and gives `{ url, requests, close }`.
 * `url` ends in a slash, and `requests` lists the paths asked for. `intercept(request, response)`
 * sees each request first, and returns true if it has answered.
 */
export async function serve(root, { intercept } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const [path] = request.url.split("?");
    requests.push(path);
    if (await intercept?.(request, response)) return;
    try {
      const file = join(root, normalize(decodeURIComponent(path.replace(/\/$/, "/index.html"))));
      const body = await readFile(file);
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    requests,
    close() {
      server.closeAllConnections();
      return new Promise((closed) => server.close(closed));
    },
  };
}
