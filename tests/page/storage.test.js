import assert from "node:assert/strict";
import { test } from "node:test";
import {
  becomes,
  BRIDGE,
  button,
  eventually,
  headlines,
  marks,
  pasteBox,
  type,
  useBrowser,
} from "./support.js";

const visit = useBrowser();
const keepSwitch = (page) => page.getByRole("switch", { name: "Keep on this device" });
const stored = (page, area) => page.evaluate((name) => JSON.stringify({ ...window[name] }), area);
const isKept = (page, words) =>
  eventually(async () => assert.match(await stored(page, "localStorage"), words));
const titled = (word) => BRIDGE.replace("Tollgate", word);
const firstWords = async (page) => (await headlines(page)).map((each) => each.split(" ")[0]);

test("work survives a reload at once, and is not left on the device", async (t) => {
  const { page, openTab } = await visit(t);
  await type(page);
  await page.getByLabel("Length").fill("40");
  await page.getByLabel("Headline").fill("My own headline");
  await page.reload();
  await becomes(() => headlines(page), ["My own headline"]);
  assert.equal(await pasteBox(page).inputValue(), BRIDGE);
  assert.equal(await page.getByLabel("Length").inputValue(), "40");
  await page.close();

  const next = await openTab();
  assert.equal(await pasteBox(next).inputValue(), "");
  assert.equal(await stored(next, "localStorage"), "{}");
});

test("kept work outlives its tab, and one click erases it", async (t) => {
  const { page, openTab } = await visit(t);
  await type(page);
  await keepSwitch(page).check();
  await page.close();

  const next = await openTab();
  await becomes(() => firstWords(next), ["Tollgate"]);
  await button(next, "Erase everything").click();
  assert.deepEqual(
    [await stored(next, "localStorage"), await stored(next, "sessionStorage")],
    ["{}", "{}"],
  );
  await becomes(() => marks(next), []);
  assert.equal(await keepSwitch(next).isChecked(), false);

  await button(next, "Undo").click();
  await becomes(() => firstWords(next), ["Tollgate"]);
  await keepSwitch(next).uncheck();
  assert.equal(await stored(next, "localStorage"), "{}");
  assert.deepEqual(await firstWords(next), ["Tollgate"]);
});

test("two tabs add to one story, and a new story leaves it alone", async (t) => {
  const { page: first, openTab } = await visit(t);
  await type(first, titled("First"));
  await keepSwitch(first).check();
  const second = await openTab();
  await type(second, titled("Second"));
  await becomes(() => firstWords(first), ["First", "Second"]);

  await button(second, "New story").click();
  await type(second, titled("Third"));
  await isKept(first, /Third/);
  await first.getByLabel("Headline").first().fill("Edited");
  await isKept(second, /Edited/);
  await second.reload();
  await becomes(() => firstWords(second), ["Third"]);
  await button(second, "New story").click();
  await second.getByRole("button", { name: /^Edited/ }).click();
  await becomes(() => firstWords(second), ["Edited", "Second"]);
});

test("tabs that change one story unknown to each other both keep their version", async (t) => {
  const { page: first, openTab } = await visit(t, {
    prepare: () => addEventListener("storage", (event) => event.stopImmediatePropagation()),
  });
  await type(first);
  await keepSwitch(first).check();
  const second = await openTab();
  await first.getByLabel("Headline").fill("Ours");
  await isKept(second, /Ours/);
  await second.getByLabel("Headline").fill("Theirs");
  await second.getByText("both versions are kept").waitFor();
  await isKept(first, /Theirs/);
  await isKept(first, /Ours/);
});

test("full storage is reported, and the page goes on working", async (t) => {
  const { page } = await visit(t);
  await keepSwitch(page).check();
  await page.evaluate(() => {
    for (const area of [localStorage, sessionStorage]) {
      for (let size = 2 ** 23; size > 8; size /= 2) {
        try {
          area.setItem(`other site ${size}`, "x".repeat(size));
        } catch {
          // A smaller piece may still fit.
        }
      }
    }
  });
  await type(page);
  await page
    .getByRole("alert")
    .getByText(/cannot be kept on this device.*full/)
    .waitFor();
  await page
    .getByRole("alert")
    .getByText(/will not survive a reload.*full/)
    .waitFor();
  await button(page, "Erase everything").click();
  assert.ok(
    await page.evaluate(() =>
      Object.keys(localStorage).some((key) => key.startsWith("other site")),
    ),
  );
});

test("storage that is turned off is reported, and the switch stays off", async (t) => {
  const { page } = await visit(t, {
    prepare: () => {
      const get = () => {
        throw new DOMException("Denied", "SecurityError");
      };
      for (const area of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, area, { get });
    },
  });
  await type(page);
  await page
    .getByRole("alert")
    .getByText(/will not survive a reload.*turned off/)
    .waitFor();
  await keepSwitch(page).click();
  assert.equal(await keepSwitch(page).isChecked(), false);
});

test("a story stored in format 1 opens, and one in a later format is left as it is", async (t) => {
  const { page, openTab } = await visit(t);
  const story = {
    id: "a",
    clippings: [{ id: "b", text: BRIDGE, headline: "Stored" }],
    settings: { words: 50 },
  };
  const entries = {
    "gistmark /dist/ keep": "on",
    "gistmark /dist/ story a": JSON.stringify({ format: 1, story, revision: "c", savedAt: 1 }),
    "gistmark /dist/ story z": '{"format":2}',
  };
  await page.evaluate((all) => void Object.assign(localStorage, all), entries);
  const next = await openTab();
  await becomes(() => headlines(next), ["Stored"]);
  assert.equal(await next.getByLabel("Length").inputValue(), "50");
  await next.getByText("cannot be opened").waitFor();
  assert.deepEqual(JSON.parse(await stored(next, "localStorage")), entries);
});
