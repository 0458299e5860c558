// Runs in Node and in the browser.
import { load, summarize } from "gistmark";
import { highlight } from "gistmark/dom";
import { fromHtml, fromMarkdown } from "gistmark/formats";
import { Summarizer } from "gistmark/summarizer";
import * as worker from "gistmark/worker";
import { race } from "./timing.js";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const links = (amount) => '<li><a href="/elsewhere">Another story</a></li>'.repeat(amount);

function asFragment(text) {
  return text
    .split(/\n+/)
    .map((line) => `<p>${escaped(line)}</p>`)
    .join("");
}

function asPage(text) {
  return `<!doctype html><title>A story | The Paper</title><nav><ul>${links(100)}</ul></nav>
    <main><article><h1>A story</h1>${asFragment(text)}</article></main>
    <footer><ul>${links(100)}</ul></footer>`;
}

async function highlightAndClear(element) {
  (await highlight(element)).clear();
}

/** Milliseconds per call through each entry that this runtime has. */
export async function timeEntries(texts, budget) {
  const engine = await load();
  const summarizer = await Summarizer.create();
  const inputs = texts.map((text) => ({
    text,
    fragment: asFragment(text),
    page: asPage(text),
    markdown: `---\ntitle: A story\ndate: 2026-03-14\n---\n${text}`,
  }));
  const calls = {
    "`summarize` of the engine": ({ text }) => engine.summarize(text),
    "`summarize`, async": ({ text }) => summarize(text),
    "`summarize` of `gistmark/worker`": ({ text }) => worker.summarize(text),
    "`Summarizer`": ({ text }) => summarizer.summarize(text),
    "`fromMarkdown`": ({ markdown }) => fromMarkdown(markdown),
    "`fromHtml`, a fragment": ({ fragment }) => fromHtml(fragment),
    "`fromHtml`, a page with 200 links": ({ page }) => fromHtml(page),
  };
  if (typeof document === "object") {
    for (const input of inputs) {
      input.element = document.body.appendChild(document.createElement("article"));
      input.element.innerHTML = input.fragment;
    }
    calls["`highlight` and `clear`"] = ({ element }) => highlightAndClear(element);
  }
  // Lazy imports would otherwise use up a call's whole budget.
  for (const call of Object.values(calls)) await call(inputs[0]);
  return race(calls, inputs, { budget });
}
