import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze, summarize } from "gistmark";
import {
  becomes,
  BRIDGE,
  button,
  eventually,
  openSample,
  type,
  unfold,
  useBrowser,
} from "./support.js";

const visit = useBrowser();

test("any sentence says why it was or was not chosen", async (t) => {
  const { page } = await visit(t);
  await type(page);
  await page.getByLabel("Length").fill("30");
  const { candidates } = await summarize(BRIDGE, { words: 30, explain: true });
  const why = page.getByRole("dialog");

  for (const verdict of ["Chosen.", "Not chosen."]) {
    const { start, rank, contributions } = candidates.find(
      ({ chosen }) => chosen === (verdict === "Chosen."),
    );
    await page.locator(`[data-start="${start}"]`).click({ position: { x: 3, y: 3 }, force: true });
    await why.getByText(verdict, { exact: true }).waitFor();
    if (rank) await why.getByText(`Ranked ${rank} of ${candidates.length}.`).waitFor();
    const shown = await why.locator(".figure").allTextContents();
    const parts = Object.values(contributions);
    assert.equal(shown.length, parts.length);
    shown.forEach((text, n) => assert.ok(Math.abs(text.replace("−", "-") - parts[n]) < 0.0006));
    await button(why, "Close").click();
  }

  await page.locator(".prose").getByText("Advertisement").click();
  await why.getByText("This looks like page furniture").waitFor();
});

test("shading follows rank, and names take their legend's colour", async (t) => {
  const { page } = await visit(t);
  await type(page);
  const { candidates } = await summarize(BRIDGE, { explain: true });
  await page.getByLabel("Importance").check();
  await becomes(() => page.locator(".prose [data-shade]").count(), candidates.length);
  const ranked = candidates.filter(({ rank }) => rank).sort((a, b) => a.rank - b.rank);
  const shadeOf = ({ start }) => page.locator(`[data-start="${start}"]`).getAttribute("data-shade");
  assert.equal(await shadeOf(ranked[0]), "4");
  assert.ok((await shadeOf(ranked.at(-1))) < 2);

  const before = await page.locator(".prose").textContent();
  await page.getByLabel("Names", { exact: true }).check();
  const { sentences } = await analyze(BRIDGE);
  const names = sentences.flatMap(({ role, entities }) => (role === "headline" ? [] : entities));
  await becomes(
    () => page.locator(".prose [data-entity]").allTextContents(),
    names.map(({ text }) => text),
  );
  assert.equal(await page.locator(".prose").textContent(), before);
  const colour = (locator) => locator.evaluate((each) => getComputedStyle(each).color);
  const person = await colour(page.locator(".prose").getByText("Helen Marsh"));
  assert.equal(person, await colour(page.locator(".legend").getByText("Person")));
  assert.notEqual(person, await colour(page.locator(".legend").getByText("Money")));
});

test("the timeline orders the articles by date, and leads to each", async (t) => {
  const { page } = await visit(t);
  await openSample(page, "A developing story");
  const days = () =>
    page.locator(".day").evaluateAll((all) => all.map((day) => day.firstChild.data));
  await becomes(days, ["9 Mar 2026", "10 Mar", "11 Mar", "13 Mar", "17 Mar"]);
  await page.getByLabel("Date").last().fill("2027-01-05");
  await becomes(days, ["10 Mar 2026", "11 Mar", "13 Mar", "17 Mar", "5 Jan 2027"]);
  await page.getByRole("navigation").getByRole("button").last().click();
  assert.match(await page.locator(":focus").getAttribute("aria-label"), /^Four dead/);
});

test("the table of facts gives the latest toll, and patterns load their pack on demand", async (t) => {
  const { page, server } = await visit(t);
  await openSample(page, "A developing story");
  await unfold(page, "Key facts");
  await page.getByRole("table", { name: "Accident or disaster" }).waitFor();
  assert.match(await page.getByRole("row", { name: /^Casualties/ }).textContent(), /19|Nineteen/);

  const packs = () =>
    server.requests
      .filter((path) => path.includes("/packs/"))
      .map((path) => path.split("/").at(-1));
  assert.deepEqual(packs(), []);
  await unfold(page, "Patterns");
  await eventually(async () => assert.match(await page.locator(".bars").textContent(), /\d×/));
  assert.deepEqual(packs(), ["syntax.bin"]);
});

test("the comparison shows each method's choices", async (t) => {
  const { page } = await visit(t);
  await type(page);
  await page.getByLabel("Length").fill("40");
  await unfold(page, "Compare");
  await page.getByRole("combobox", { name: "Compare Learned with" }).selectOption("hierarchy");
  for (const [column, method] of [
    [2, "learned"],
    [3, "hierarchy"],
  ]) {
    const { sentences } = await summarize(BRIDGE, { words: 40, method });
    const taken = page.locator(`.comparison tr:has(td:nth-child(${column}) .taken) p`);
    await becomes(
      () => taken.allTextContents(),
      sentences.map(({ text }) => text),
    );
  }
});
