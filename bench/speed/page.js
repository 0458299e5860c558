// The built page in Chromium: how soon highlights follow an edit, and how long it ever blocks.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchBrowser, serve } from "../../tests/support/browser.js";
import { newsArticles } from "../lib/news.js";
import { heading, milliseconds, table } from "../lib/report.js";
import { projectRoot, quick } from "../lib/settings.js";
import { quantile } from "../lib/statistics.js";

const WORDS = 700;
const EDITS = quick ? 8 : 40;
const WARM_UP = 4;
const MANY = 200;
const TRACED = ["disabled-by-default-devtools.timeline", "blink.user_timing"];

const [draft] = newsArticles(1, WORDS);

// Real files: given as buffers, Playwright would decode them on the page's main thread.
const folder = mkdtempSync(join(tmpdir(), "gistmark-page-"));
const files = newsArticles(MANY - 1, WORDS).map(({ headline, date, text }, index) => {
  const path = join(folder, `${index}.txt`);
  writeFileSync(path, [headline, date, text].filter(Boolean).join("\n\n"));
  return path;
});

/** One article goes in the first text box, and the others come from files. */
async function addArticles(page, amount) {
  await page.locator("textarea").fill(draft.text);
  await page.locator("input[type=file]").setInputFiles(files.slice(0, amount - 1));
  await untilShown(page, amount);
}

async function untilShown(page, amount) {
  // Playwright's own queries would run on the main thread, and be counted against the page.
  const isShown = (count) => document.getElementsByTagName("article").length >= count;
  await page.waitForFunction(isShown, amount, { polling: 100 });
}

/** Runs in the page. Gives the milliseconds from each `input` event to its painted result. */
async function timeEdits({ selector, values }) {
  const field = document.querySelector(selector);
  const times = [];
  for (const value of values) {
    await new Promise((rested) => setTimeout(rested, 60));
    const drawn = new Promise((resolve) => {
      const watch = new MutationObserver(() => {
        watch.disconnect();
        // A task queued from a frame's callback runs once that frame has been painted.
        requestAnimationFrame(() => setTimeout(resolve));
      });
      for (const text of document.querySelectorAll(".prose")) {
        watch.observe(text, { subtree: true, childList: true, characterData: true });
      }
    });
    const started = performance.now();
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await drawn;
    times.push(performance.now() - started);
  }
  return times;
}

const series = (edits, valueAt) => Array.from({ length: edits }, (_, n) => valueAt(n));
const typing = (edits) => ({
  selector: "textarea",
  values: series(edits, (n) => `Officials counted ${n + 2} cases on Monday. ${draft.text}`),
});
const sliding = (edits) => ({
  selector: "[type=range]",
  values: series(edits, (n) => (n % 2 ? 60 : 200)),
});

async function latencies(page) {
  await addArticles(page, 10);
  const rows = [];
  const measure = async (name, edits) => {
    const times = (await page.evaluate(timeEdits, edits)).slice(WARM_UP);
    rows.push([name, ...[0, 0.5, 0.95].map((share) => milliseconds(quantile(times, share)))]);
  };
  await measure("Edit the text", typing(EDITS));
  await measure("Move the slider", sliding(EDITS));
  await switchOnPictures(page);
  await measure("Edit, with shading and names", typing(EDITS));
  return rows;
}

function switchOnPictures(page) {
  return page.evaluate(() => {
    for (const toggle of document.querySelectorAll(".toolbar [role=switch]")) toggle.click();
  });
}

async function longestTasks(browser, page) {
  const rows = [];
  const measure = async (name, action) => {
    await browser.startTracing(page, { categories: TRACED });
    await action();
    // The story is saved after a pause.
    await page.waitForTimeout(500);
    // The trace also holds the browser's own pages. This tells which thread is ours.
    await page.evaluate(() => void performance.mark("our page"));
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const main = traceEvents.find(({ name }) => name === "our page");
    const tasks = traceEvents.filter(
      ({ name, dur, pid, tid }) =>
        name === "RunTask" && dur && main.pid === pid && main.tid === tid,
    );
    if (tasks.length === 0) throw new Error("The trace holds no main-thread task.");
    const longest = (clock) => tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0);
    rows.push([name, milliseconds(longest("dur") / 1000), milliseconds(longest("tdur") / 1000)]);
  };
  await measure("Add the articles", () => addArticles(page, MANY));
  await measure("Edit the text", () => page.evaluate(timeEdits, typing(WARM_UP)));
  await measure("Move the slider", () => page.evaluate(timeEdits, sliding(WARM_UP)));
  await measure("Turn on shading and names", () => switchOnPictures(page));
  await measure("Reload", async () => {
    await page.reload();
    await untilShown(page, MANY);
  });
  return rows;
}

execFileSync(process.execPath, [join(projectRoot, "www", "build.js")]);
const server = await serve(join(projectRoot, "www", "dist"));
const browser = await launchBrowser();
async function onNewPage(use) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(server.url);
  const rows = await use(page);
  await page.close();
  return rows;
}

try {
  heading(
    "The page",
    `The built site in headless Chromium ${browser.version().split(".")[0]}, with no GPU, on news
    articles of up to ${WORDS} words. An edit is timed from its input event until the frame with the
    new highlights is painted, ${EDITS - WARM_UP} times. Tasks are read from Chromium's trace.`,
  );
  table(["With 10 articles", "Quickest", "Median", "95th percentile"], await onNewPage(latencies));
  table(
    [`With ${MANY} articles`, "Longest main-thread task", "Longest in CPU time"],
    await onNewPage((page) => longestTasks(browser, page)),
  );
} finally {
  await browser.close();
  await server.close();
  rmSync(folder, { recursive: true });
}
