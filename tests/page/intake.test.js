import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addFiles,
  becomes,
  BRIDGE,
  button,
  headlines,
  marks,
  paste,
  pasteBox,
  type,
  useBrowser,
  values,
} from "./support.js";

const visit = useBrowser();
const HEADLINE = "Tollgate bridge to close for repairs";
const SENTENCE = "The café by the harbour reopened on Monday after a £90,000 refit.";
const MARKDOWN = `---\ndate: 2026-04-03\n---\n# Café reopens\n\n${SENTENCE.replace("harbour", "[harbour](https://news.example/h)").replace("Monday", "**Monday**")}\n`;
const HTML = `<h1>Café reopens</h1><p><time datetime="2026-04-03">Friday</time></p><p>${SENTENCE.replace("café", "<b>caf&eacute;</b>")}</p>`;

test("a text file reads the same however it was saved", async (t) => {
  const { page } = await visit(t);
  const text = BRIDGE.replace("Ashby", "Åshby 🌉");
  const utf16 = () => Buffer.from(`\uFEFF${text}`, "utf16le");
  const files = {
    "plain.txt": text,
    "windows.txt": `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    "little.txt": utf16(),
    "big.TXT": utf16().swap16(),
    "no extension": text,
  };
  await addFiles(page, files);
  await becomes(() => headlines(page), Array(5).fill(HEADLINE));
  const bodies = await page.locator(".prose").allTextContents();
  assert.match(bodies[0], /Åshby 🌉/);
  assert.deepEqual(bodies, Array(5).fill(bodies[0]));
});

test("each unreadable file is named with its reason, and the others load", async (t) => {
  const { page } = await visit(t);
  await addFiles(page, {
    "report.pdf": "%PDF-1.7",
    "notes.md": MARKDOWN,
    "old.txt": Buffer.from(SENTENCE, "latin1"),
    "unmarked.txt": Buffer.from("Plain words.", "utf16le"),
    "blank.txt": " \n",
    "huge.txt": Buffer.alloc(20_000_001, "a"),
    "saved.html": `<!doctype html><title>Café reopens</title><article>${HTML}</article>`,
  });
  await becomes(() => headlines(page), ["Café reopens", "Café reopens"]);
  assert.deepEqual(await values(page.getByLabel("Date")), ["2026-04-03", "2026-04-03"]);
  assert.equal(await page.locator(".prose").getByText(SENTENCE).count(), 2);
  const refusals = await page.getByRole("alert").first().innerText();
  for (const line of [
    /report\.pdf.*copy its text/,
    /old\.txt.*save it as UTF-8/,
    /unmarked\.txt.*UTF-8/,
    /blank\.txt.*no text/,
    /huge\.txt.*over 20 MB/,
  ]) {
    assert.match(refusals, line);
  }
});

test("dropped files and dropped text become articles", async (t) => {
  const { page } = await visit(t);
  await page.evaluate(
    ([text, markdown]) => {
      const [files, selection] = [new DataTransfer(), new DataTransfer()];
      files.items.add(new File([markdown], "café.md"));
      selection.setData("text/plain", text);
      for (const dataTransfer of [selection, files]) {
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      }
    },
    [BRIDGE, MARKDOWN],
  );
  await becomes(() => headlines(page), [HEADLINE, "Café reopens"]);
});

for (const [kind, content] of Object.entries({
  "rich text": { "text/html": HTML, "text/plain": "As plain text." },
  "HTML source": { "text/plain": HTML },
  Markdown: { "text/plain": MARKDOWN },
})) {
  test(`pasted ${kind} loses its markup, unless the reader wants it as it was`, async (t) => {
    const { page } = await visit(t);
    await pasteBox(page).focus();
    await paste(page, content);
    await becomes(() => marks(page), [SENTENCE]);
    assert.deepEqual(await headlines(page), ["Café reopens"]);
    await button(page, "Use plain text").click();
    await becomes(() => pasteBox(page).inputValue(), content["text/plain"]);
  });
}

test("several pastes make several articles, and a link is not fetched", async (t) => {
  const { page } = await visit(t);
  await pasteBox(page).focus();
  await paste(page, { "text/plain": BRIDGE });
  await button(page, "Add another article").click();
  await paste(page, { "text/plain": BRIDGE.replace("Tollgate", "Second") });
  await page.getByRole("heading", { name: "Summary" }).click();
  await paste(page, { "text/plain": BRIDGE.replace("Tollgate", "Third") });
  await becomes(
    async () => (await headlines(page)).map((each) => each.split(" ")[0]),
    ["Tollgate", "Second", "Third"],
  );
  await paste(page, { "text/plain": "https://news.example/story" });
  await page.getByText("This page fetches nothing").waitFor();
  assert.equal((await headlines(page)).length, 3);
});

test("markup is never live", async (t) => {
  const { page, server } = await visit(t);
  const markup = `<img src="/probe" onerror="window.ran = 1"><script>window.ran = 1</script>`;
  await type(page, `The sign read ${markup} in large letters.`);
  await page.getByLabel("Headline").fill(markup);
  await page.getByLabel("Source").fill(markup);
  await addFiles(page, {
    "a.html": `<p>${SENTENCE}</p>${markup}`,
    "b.md": `${SENTENCE}\n\n${markup}`,
    "<img src=probe>.txt": "",
  });
  await becomes(() => page.getByRole("article").count(), 3);
  assert.ok((await page.locator(".prose").first().textContent()).includes(markup));
  assert.equal(await page.locator("#app :is(img, script)").count(), 0);
  assert.equal(await page.evaluate(() => window.ran), undefined);
  assert.deepEqual(
    server.requests.filter((path) => path.includes("probe")),
    [],
  );
});
