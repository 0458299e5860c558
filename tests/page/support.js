/** One browser for a test file, on the built site, served from a sub-path by a plain file server. */
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { launchBrowser, serve } from "../support/browser.js";

export const WWW = fileURLToPath(new URL("../../www", import.meta.url));
const PATIENCE_MS = 30_000;

export const BRIDGE = `Tollgate bridge to close for repairs

2 April 2026

The Tollgate bridge in Ashby will close for five months after inspectors found cracks in two piers, the council said on Thursday. About 41,000 vehicles cross the bridge each day.

Advertisement

Repairs to the bridge will cost $8 million and begin in May. Mayor Helen Marsh said that a free ferry would run every twenty minutes.

Shopkeepers on the east bank fear that they will lose half of their customers. A colony of bats under the northern arch must be moved before any drilling starts.

The bridge was built in 1931 and was last strengthened forty years ago. Engineers blame road salt for the damage to its steel.`;

/** Gives `visit(t, options)`, which opens the site with empty storage and cleans up after the test. */
export function useBrowser() {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  return async function visit(t, { root = WWW, intercept, prepare, ...options } = {}) {
    const server = await serve(root, { intercept });
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    const url = `${server.url}dist/`;
    const faults = [];
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => {
      if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(url)) faults.push(`Request to ${request.url()}`);
    });
    t.after(async () => {
      await context.close();
      await server.close();
      assert.deepEqual(faults, []);
    });
    if (prepare) await context.addInitScript(prepare);
    const openTab = async () => {
      const tab = await context.newPage();
      await tab.goto(url);
      await pasteBox(tab).waitFor();
      return tab;
    };
    return { page: await openTab(), openTab, context, server, faults };
  };
}

/** Retries an assertion until it holds, since the page answers from a worker. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resume) => setTimeout(resume, 50));
    }
  }
}

export const becomes = (read, expected) =>
  eventually(async () => assert.deepEqual(await read(), expected));

export const pasteBox = (page) => page.getByRole("textbox").first();
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const marks = (page) => page.locator("mark").allTextContents();
export const quotations = (page) => page.locator(".quotations li > p").allTextContents();
export const unfold = (page, title) => page.locator("summary", { hasText: title }).first().click();
export const values = (fields) => fields.evaluateAll((all) => all.map(({ value }) => value));
export const headlines = (page) => values(page.locator("[aria-label=Headline]"));

export async function type(page, text = BRIDGE) {
  await pasteBox(page).fill(text);
  await page.locator("mark").first().waitFor();
}

export async function openSample(page, name) {
  await page.getByRole("button", { name }).click();
  await page.locator("mark").first().waitFor();
}

/** Chooses files, given as `{ name: content }`. */
export function addFiles(page, files) {
  const entries = Object.entries(files);
  return page
    .locator("input[type=file]")
    .setInputFiles(
      entries.map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) })),
    );
}

/** Pastes from the real clipboard, given as `{ mediaType: content }`. */
export async function paste(page, content) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((data) => navigator.clipboard.write([new ClipboardItem(data)]), content);
  await page.keyboard.press("ControlOrMeta+V");
}
