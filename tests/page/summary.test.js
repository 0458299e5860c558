import assert from "node:assert/strict";
import { test } from "node:test";
import { summarize } from "gistmark";
import {
  addFiles,
  becomes,
  BRIDGE,
  button,
  eventually,
  headlines,
  marks,
  openSample,
  pasteBox,
  quotations,
  type,
  unfold,
  useBrowser,
  values,
} from "./support.js";

const visit = useBrowser();
const expected = async (options, input = BRIDGE) =>
  (await summarize(input, options)).sentences.map(({ text }) => text);

test("the first text box marks the package's sentences, and follows edits, length and focus", async (t) => {
  const { page } = await visit(t);
  await type(page);
  await becomes(() => marks(page), await expected());
  assert.deepEqual(await quotations(page), await expected());

  await page.getByLabel("Length").fill("30");
  await becomes(() => marks(page), await expected({ words: 30 }));

  await page.getByLabel("Focus").fill("bats");
  await becomes(() => marks(page), await expected({ words: 30, query: "bats" }));
  assert.match((await marks(page)).join(), /colony of bats/);

  const edited = `🌉 ${BRIDGE.replace("colony", "roost")}`;
  await pasteBox(page).fill(edited);
  await becomes(() => marks(page), await expected({ words: 30, query: "bats" }, edited));

  await pasteBox(page).fill("");
  await page.getByRole("button", { name: "One article" }).waitFor();
  assert.deepEqual(await marks(page), []);
});

test("typing from an empty page keeps every key, and the keyboard stays in the box", async (t) => {
  const { page } = await visit(t);
  await page.keyboard.type("The ferry sailed at dawn.");
  await becomes(() => marks(page), ["The ferry sailed at dawn."]);
});

test("a reply to an earlier edit is never shown", async (t) => {
  const shown = [];
  const { page } = await visit(t, {
    prepare: () => {
      const send = Worker.prototype.postMessage;
      window.held = [];
      Worker.prototype.postMessage = function (...args) {
        if (window.holding) window.held.push(() => send.apply(this, args));
        else send.apply(this, args);
      };
    },
  });
  await type(page, "The first version was typed on Monday.");
  await page.exposeFunction("report", (text) => shown.push(text));
  await page.evaluate(() => {
    window.holding = true;
    const report = () => window.report(document.querySelector("mark").textContent);
    new MutationObserver(report).observe(document.querySelector(".prose"), {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await pasteBox(page).fill("The second version was typed on Tuesday.");
  await pasteBox(page).fill("The third version was typed on Friday.");
  await page.evaluate(() => {
    window.holding = false;
    for (const send of window.held) send();
  });
  await becomes(() => [...new Set(shown)], ["The third version was typed on Friday."]);
});

test("debris is dimmed, and the headline and date are found", async (t) => {
  const { page } = await visit(t);
  await type(page);
  assert.deepEqual(await headlines(page), ["Tollgate bridge to close for repairs"]);
  assert.deepEqual(await values(page.getByLabel("Date")), ["2026-04-02"]);
  const colour = (text) =>
    page
      .locator(".prose")
      .getByText(text)
      .evaluate((each) => getComputedStyle(each).color);
  assert.notEqual(await colour("Advertisement"), await colour("road salt"));
});

test("an edited headline and date are cited, and an ambiguous date loses nothing", async (t) => {
  const { page } = await visit(t);
  await type(page);
  await page.getByLabel("Headline").fill("Bridge shut");
  await page.getByLabel("Date").fill("2026-05-06");
  await button(page, "Bridge shut, 6 May 2026").first().waitFor();

  await page.getByLabel("Date").fill("03/04/2026");
  await page.locator(".problem", { hasText: "03/04/2026" }).waitFor();
  assert.equal(await page.getByLabel("Date").inputValue(), "03/04/2026");
  assert.equal(await page.getByLabel("Date").getAttribute("aria-invalid"), "true");
  assert.deepEqual(
    await marks(page),
    await expected({}, { text: BRIDGE, headline: "Bridge shut" }),
  );
});

test("a source leads to its sentence, even far down a phone's page", async (t) => {
  const { page } = await visit(t, { viewport: { width: 390, height: 800 } });
  await openSample(page, "A developing story");
  const last = page.locator(".quotations li").last();
  assert.match(await last.locator(".source").textContent(), /^[A-Z][\w ]+, \d+ Mar 2026$/);
  await last.locator(".source").click();
  const landing = () =>
    page.locator(":focus").evaluate((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return [element.localName, element.textContent, top > 0 && bottom < innerHeight];
    });
  await becomes(landing, ["mark", await last.locator("p").textContent(), true]);
});

test("read articles are never quoted, and removals can be undone in turn", async (t) => {
  const { page } = await visit(t);
  await openSample(page, "An update");
  await page.getByRole("heading", { name: "What’s new" }).waitFor();
  assert.equal(await page.locator(".card.read").count(), 3);
  assert.equal(await page.locator(".card.read mark").count(), 0);
  assert.equal(await page.getByText("Invented sample").count(), 5);

  const all = await headlines(page);
  await button(page, "Remove").nth(1).click();
  await button(page, "Remove").nth(3).click();
  await becomes(() => headlines(page), [all[0], all[2], all[3]]);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await becomes(() => headlines(page), all);

  for (const index of [0, 1])
    await page.getByRole("checkbox", { name: "Already read" }).nth(index).check();
  await page.getByText("You have read everything here").waitFor();
  assert.deepEqual(await marks(page), []);
});

test("an article can be edited in its own card", async (t) => {
  const { page } = await visit(t);
  await openSample(page, "One article");
  await button(page, "Edit").click();
  await page.getByLabel("Article text").fill(BRIDGE);
  await becomes(() => marks(page), await expected());
});

test("each method and its advanced options reach the package", async (t) => {
  const { page } = await visit(t);
  await type(page);
  await page.getByLabel("Length").fill("40");
  await unfold(page, "Method");
  const choose = (name, value) => page.getByRole("combobox", { name }).selectOption(value);
  const shows = async (options) =>
    becomes(() => marks(page), await expected({ words: 40, ...options }));
  for (const method of ["lead", "synsem", "hierarchy", "weighted"]) {
    await choose("Method", method);
    await shows({ method });
  }

  await unfold(page, "Advanced");
  await choose("Position", "P3");
  await page.getByRole("spinbutton", { name: "Position" }).fill("1000");
  await shows({ method: "weighted", weighted: { position: "P3", weights: { position: 1000 } } });
  assert.match((await marks(page)).at(-1), /road salt/);

  await choose("Method", "hierarchy");
  await choose("Level 1", "entityDensity");
  await choose("Level 4", "");
  await shows({
    method: "hierarchy",
    hierarchy: { levels: ["entityDensity", "date", "entityTypes"] },
  });

  await page.getByRole("spinbutton", { name: "Overlap" }).fill("7");
  await page
    .getByRole("alert")
    .getByText(/knownOverlap/)
    .waitFor();
  await button(page, "Restore the defaults").click();
  await shows({ method: "hierarchy" });
});

test("a summarizer that cannot load says so, keeps the text, and can be tried again", async (t) => {
  // The server recovers only on a click, or an edit's own delayed request could beat the button.
  const { page } = await visit(t, {
    prepare: () => addEventListener("click", () => (document.cookie = "up=1"), true),
    intercept: (request, response) =>
      !request.headers.cookie && request.url.endsWith(".wasm") && response.writeHead(503).end(),
  });
  await pasteBox(page).fill(BRIDGE);
  await eventually(async () =>
    assert.match(await page.locator("#summary").innerText(), /No summary could be made/),
  );
  assert.equal(await pasteBox(page).inputValue(), BRIDGE);
  await eventually(async () => {
    if (await button(page, "Try again").isVisible())
      await button(page, "Try again").click({ timeout: 2000 });
    assert.notDeepEqual(await marks(page), []);
  });
  await becomes(() => marks(page), await expected());
});

test("a very long text is summarized whole, and drawn in part", async (t) => {
  const { page } = await visit(t);
  const filler = Array.from({ length: 2500 }, (_, n) => `Crate ${n} was loaded at the dock.`);
  await addFiles(page, {
    "long.txt": `${filler.join(" ")} A walrus blocked the harbour gate all night.`,
  });
  await page.getByLabel("Focus").fill("walrus");
  await page.locator("mark", { hasText: "walrus" }).waitFor();
  await page.getByText("only the chosen ones are shown").waitFor();
  assert.deepEqual(await marks(page), await quotations(page));
  assert.ok((await page.locator("[data-start]").count()) < 2100);
});
