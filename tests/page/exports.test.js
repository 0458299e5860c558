import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { summarize } from "gistmark";
import { parseHTML } from "linkedom";
import MarkdownIt from "markdown-it";
import { becomes, BRIDGE, button, quotations, type, useBrowser } from "./support.js";

const visit = useBrowser();
const permissions = ["clipboard-read", "clipboard-write"];

async function copied(page, name) {
  await button(page, name).click();
  await page
    .getByRole("status")
    .getByText(/copied/i)
    .waitFor();
  await button(page.getByRole("status"), "Dismiss").click();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function copiedMarkdown(page) {
  const html = new MarkdownIt({ html: true, linkify: true }).render(
    await copied(page, "Copy Markdown"),
  );
  return parseHTML(`<html><body>${html}</body></html>`).document.body;
}

test("the text and the JSON are the package's summary", async (t) => {
  const { page } = await visit(t, { permissions });
  await type(page);
  const summary = await summarize(BRIDGE);
  assert.equal(await copied(page, "Copy text"), summary.text);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download JSON").click(),
  ]);
  assert.equal(download.suggestedFilename(), "summary.json");
  assert.deepEqual(
    JSON.parse(await readFile(await download.path(), "utf8")).sentences,
    summary.sentences,
  );
});

test("in Markdown the reader's text stays text, and only web addresses are linked", async (t) => {
  const { page } = await visit(t, { permissions });
  await type(
    page,
    "The *mayor* wrote ![a](b.png), <b>c</b>, `d`, ~~e~~, &amp; and <https://news.example/f> on the wall.",
  );
  const source = "The ](x) _Post_";
  await page.getByLabel("Source").fill(source);
  await button(page, "Edit").click();

  for (const [url, links] of [
    ["https://news.example/a_(b)?c=1&copy;=)2", 1],
    ["javascript:void(0)", 0],
  ]) {
    await page.getByLabel("Link to the original").fill(url);
    await becomes(() => page.getByRole("link", { name: "Original" }).count(), links);
    await button(page, source).first().waitFor();
    const sentences = await quotations(page);
    await becomes(
      async () => {
        const body = await copiedMarkdown(page);
        return {
          lines: [...body.querySelectorAll("li")].map((line) => line.textContent),
          elements: [...body.querySelectorAll("li *")].map((each) => each.getAttribute("href")),
        };
      },
      {
        lines: sentences.map((text) => `${text} (${source})`),
        elements: links ? sentences.map(() => url) : [],
      },
    );
  }
});

test("when copying is refused, the summary can still be taken away", async (t) => {
  const { page } = await visit(t, { prepare: () => delete Navigator.prototype.clipboard });
  await type(page);
  await button(page, "Copy text").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download instead").click(),
  ]);
  assert.equal(await readFile(await download.path(), "utf8"), (await summarize(BRIDGE)).text);
});

test("copied text holds no control character for a terminal to obey", async (t) => {
  const { page } = await visit(t, { permissions });
  await type(page, "The alarm \u001b[2J rang at noon.");
  assert.equal(await copied(page, "Copy text"), "The alarm [2J rang at noon.");
});
