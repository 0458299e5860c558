import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import {
  addFiles,
  becomes,
  button,
  headlines,
  marks,
  openSample,
  unfold,
  useBrowser,
} from "./support.js";

const visit = useBrowser();

async function assertAccessible(page) {
  await page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    const rules = { "target-size": { enabled: true } };
    const { violations } = await window.axe.run({
      rules,
      preload: false,
      resultTypes: ["violations"],
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  });
  assert.deepEqual(faults, []);
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    "It scrolls sideways.",
  );
}

for (const colorScheme of ["light", "dark"]) {
  for (const width of [1280, 320]) {
    test(`axe finds nothing: ${colorScheme}, ${width} pixels wide`, async (t) => {
      const { page } = await visit(t, { colorScheme, viewport: { width, height: 800 } });
      await assertAccessible(page);

      await openSample(page, "An update");
      await addFiles(page, { "empty.txt": "" });
      await page.getByLabel("Date").last().fill("01/02/2026");
      await page.locator("[aria-invalid=true]").waitFor();
      await button(page, "Edit").last().click();
      for (const name of ["Keep on this device", "Importance", "Names"]) {
        await page.getByRole("switch", { name }).press("Space");
      }
      for (const title of ["Key facts", "Patterns", "Method", "Compare"]) await unfold(page, title);
      await page.getByRole("combobox", { name: "Method" }).selectOption("weighted");
      await unfold(page, "Advanced");
      await button(page, "Why?").first().click();
      await page.getByRole("dialog").getByRole("list").waitFor();
      await assertAccessible(page);

      await page.keyboard.press("Escape");
      await button(page, "New story").click();
      await page.getByRole("heading", { name: "Kept on this device" }).waitFor();
      await assertAccessible(page);
    });
  }
}

test("the keyboard alone opens a sample, shortens it, asks why, removes and undoes", async (t) => {
  const { page } = await visit(t);
  const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);
  async function tabTo(locator) {
    for (let presses = 0; presses < 60; presses++) {
      if (await hasFocus(locator)) return;
      await page.keyboard.press("Tab");
    }
    assert.fail(`Tab never reached ${locator}`);
  }

  await tabTo(page.getByRole("button", { name: "One article" }));
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("slider"));
  await page.keyboard.press("Home");
  await becomes(async () => (await marks(page)).length, 1);

  await tabTo(button(page, "Explain"));
  await page.keyboard.press("Enter");
  const why = page.getByRole("dialog");
  await why.getByText("back into public hands").waitFor();
  await becomes(() => hasFocus(why), true);
  await tabTo(button(why, "Next sentence"));
  await page.keyboard.press("Enter");
  await why.getByText("The measure passed").waitFor();
  await page.keyboard.press("Escape");
  await becomes(() => hasFocus(button(page, "Explain")), true);

  await tabTo(button(page, "Remove"));
  await page.keyboard.press("Enter");
  await becomes(() => hasFocus(button(page, "Undo")), true);
  await page.keyboard.press("Enter");
  await becomes(async () => (await headlines(page)).length, 1);
});
