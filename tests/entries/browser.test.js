/** `highlight`, and what only a browser can show of the other entries. */
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { fromHtml } from "gistmark/formats";
import { launchBrowser, serve } from "../support/browser.js";
import { asHtml, page as newsPage, paragraphs } from "./samples.js";

const ENTRY = `
  import { highlight } from "gistmark/dom";
  import { fromHtml, fromMarkdown } from "gistmark/formats";
  import { Summarizer } from "gistmark/summarizer";
  const marked = () => [...document.querySelectorAll("mark")].map((mark) => mark.textContent);
  const everything = { method: "lead", ratio: 1 };
  Object.assign(window, { highlight, fromHtml, fromMarkdown, Summarizer, marked, everything });`;
/* global highlight, fromMarkdown, marked, everything */

const site = mkdtempSync(join(tmpdir(), "gistmark-entries-"));
let server, browser, tab;

before(async () => {
  const stdin = { contents: ENTRY, resolveDir: import.meta.dirname };
  // The project's tsconfig would send "gistmark" to the sources, not to the built package.
  await build({
    stdin,
    tsconfigRaw: {},
    outfile: join(site, "main.js"),
    bundle: true,
    format: "esm",
  });
  cpSync(fileURLToPath(import.meta.resolve("gistmark/gistmark.wasm")), join(site, "gistmark.wasm"));
  const head = '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>';
  writeFileSync(join(site, "index.html"), `<!doctype html>${head}`);
  server = await serve(site);
  browser = await launchBrowser();
  tab = await browser.newPage();
  await tab.goto(server.url);
});

after(async () => {
  await browser?.close();
  await server?.close();
  rmSync(site, { recursive: true });
});

/** Runs `script` in the browser, with `html` as the page's body. */
async function inPage(html, script) {
  await tab.evaluate((content) => (document.body.innerHTML = content), html);
  return tab.evaluate(script);
}

const markAll = async () => (await highlight(document.body, everything), marked());

describe("highlight", () => {
  test("marks the summary's sentences and nothing else", async () => {
    const { sentences, slices, marks } = await inPage(newsPage(), async () => {
      const { summary, text } = await highlight(document.body, { sentences: 3 });
      return {
        sentences: summary.sentences.map((each) => each.text),
        slices: summary.sentences.map(({ start, end }) => text.slice(start, end)),
        marks: marked(),
      };
    });
    assert.equal(sentences.length, 3);
    assert.deepEqual(marks, sentences);
    assert.deepEqual(slices, sentences);
    for (const sentence of sentences) assert.ok(paragraphs.join().includes(sentence), sentence);
  });

  const cases = [
    [
      "across inline tags",
      "<p>The <a href=#a>old <b>bri</b>dge</a> <i>shut</i> on\n   Friday 🌉. Ferries will run.</p>",
      ["The ", "old ", "bri", "dge", " ", "shut", " on\n   Friday 🌉.", "Ferries will run."],
    ],
    [
      "around what is hidden",
      `<style>.gone { display: none }</style><p>The bridge <span class="gone">never </span>shut today.</p>
      <p hidden>It is a draft.</p><details><summary></summary><p>It is folded away.</p></details>
      <textarea>It is being typed.</textarea><script type="text/plain">It is a script.</script>`,
      ["The bridge ", "shut today."],
    ],
    [
      "by the page's own layout",
      `<style>.line { display: block } .cap { float: left }</style>
      <p><span class="cap">T</span>he bridge shut today.<span class="line">Ferries will run.</span></p>`,
      ["T", "he bridge shut today.", "Ferries will run."],
    ],
    ["in an empty element", "<p> </p>", []],
  ];
  for (const [name, html, marks] of cases) {
    test(name, async () => assert.deepEqual(await inPage(html, markAll), marks));
  }

  test("leaves links, listeners and text nodes where they were, and clear restores all", async () => {
    const html = "<p>The <a href=#a>bridge</a> shut today. Ferries will run. Buses will too.</p>";
    const facts = await inPage(html, async () => {
      const [paragraph, link] = document.querySelectorAll("p, a");
      paragraph.lastChild.splitText(5);
      const [original, nodes] = [paragraph.outerHTML, [...paragraph.childNodes]];
      let clicks = 0;
      link.addEventListener("click", () => clicks++);
      const { clear } = await highlight(paragraph, everything);
      document.querySelector("a mark").click();
      const stayed = nodes.every((node) => node.parentNode === paragraph);
      clear();
      clear();
      const sameNodes = [...paragraph.childNodes].every((node, index) => node === nodes[index]);
      return { clicks, stayed, sameNodes, restored: paragraph.outerHTML === original };
    });
    assert.deepEqual(facts, { clicks: 1, stayed: true, sameNodes: true, restored: true });
  });

  test("replaces an earlier highlight, even one still under way", async () => {
    const counts = await inPage(`<article>${asHtml(paragraphs)}</article>`, async () => {
      const original = document.body.innerHTML;
      const [earlier, later] = await Promise.all([
        highlight(document.body, { sentences: 5 }),
        highlight(document.querySelector("article"), { sentences: 2 }),
      ]);
      const both = marked().length;
      earlier.clear();
      const afterEarlier = marked().length;
      later.clear();
      return [both, afterEarlier, document.body.innerHTML === original];
    });
    assert.deepEqual(counts, [2, 2, true]);
  });

  test("keeps another element's highlight, and the page's own marks", async () => {
    const html = "<p>The <mark>bridge</mark> shut today.</p><p>Ferries will run.</p>";
    const marks = await inPage(html, async () => {
      const [one, other] = document.querySelectorAll("p");
      const { clear } = await highlight(one, everything);
      await highlight(other, everything);
      clear();
      return marked();
    });
    assert.deepEqual(marks, ["bridge", "Ferries will run."]);
  });

  test("follows a page that changes before and after the marking", async () => {
    const result = await inPage("<p>It is still loading.</p>", async () => {
      const paragraph = document.querySelector("p");
      const pending = highlight(paragraph, everything);
      paragraph.textContent = "The bridge shut today.";
      const { clear } = await pending;
      const marks = marked();
      paragraph.querySelector("mark").append(" Really.");
      clear();
      return [marks, paragraph.innerHTML];
    });
    assert.deepEqual(result, [["The bridge shut today."], "The bridge shut today. Really."]);
  });

  test("a wrong argument is refused, and leaves the marks alone", async () => {
    const result = await inPage("<p>The bridge shut today.</p>", async () => {
      await highlight(document.body);
      const calls = [highlight(null), highlight("p"), highlight(document.body, { words: -1 })];
      return [await Promise.all(calls.map((call) => call.catch(({ code }) => code))), marked()];
    });
    assert.deepEqual(result, [
      ["INVALID_INPUT", "INVALID_INPUT", "INVALID_OPTION"],
      ["The bridge shut today."],
    ]);
  });
});

test("formats run no script and fetch nothing, and read as they do in Node", async () => {
  const live = `<script>window.ran = true</script><script src="/leak.js"></script>
    <img src="/leak.png" onerror="window.ran = true"><iframe src="/leak.html"></iframe>
    <link rel="stylesheet" href="/leak.css"><video poster="/leak.jpg"></video>`;
  const html = newsPage({ article: live + asHtml(paragraphs) });
  const [article, ran] = await tab.evaluate(async (source) => {
    const found = await window.fromHtml(source);
    await fromMarkdown(source);
    // Anything that the parsing had set off would reach the server before this does.
    await fetch("/index.html");
    return [found, "ran" in window];
  }, html);
  assert.deepEqual(article, await fromHtml(html));
  assert.equal(ran, false);
  assert.deepEqual(
    server.requests.filter((path) => path.includes("leak")),
    [],
  );
});

test("Summarizer uses the browser's own events and errors", async () => {
  const result = await tab.evaluate(async () => {
    const events = [];
    const monitor = (target) => (target.ondownloadprogress = (event) => events.push(event));
    const summarizer = await Summarizer.create({ monitor });
    const error = await summarizer.summarize("a".repeat(summarizer.inputQuota + 1)).catch((e) => e);
    return [
      events.map((event) => event instanceof ProgressEvent && event.loaded),
      error instanceof DOMException && error.name,
      await summarizer.summarize("The bridge shut today."),
    ];
  });
  assert.deepEqual(result, [[0, 1], "QuotaExceededError", "- The bridge shut today."]);
});
