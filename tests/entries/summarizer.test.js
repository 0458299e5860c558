import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { summarize } from "gistmark";
import { Summarizer } from "gistmark/summarizer";
import MarkdownIt from "markdown-it";
import { story } from "./samples.js";

const summaryBy = async (options, text = story) =>
  (await Summarizer.create(options)).summarize(text);

async function chunksOf(stream) {
  const chunks = [];
  for await (const chunk of stream) chunks.push(chunk);
  return chunks;
}

describe("availability", () => {
  const cases = [
    [undefined, "available"],
    [{ type: "teaser", expectedInputLanguages: ["en-GB"], outputLanguage: "en-US" }, "available"],
    [{ outputLanguage: "en" }, "available"],
    [{ expectedInputLanguages: ["ja", "es"] }, "available"],
    [{ expectedInputLanguages: ["fr"], outputLanguage: "fr" }, "available"],
    [{ type: "headline" }, "unavailable"],
    [{ outputLanguage: "fr" }, "unavailable"],
    [{ expectedInputLanguages: ["en", "es"], outputLanguage: "en" }, "unavailable"],
  ];
  for (const [options, availability] of cases) {
    test(`${JSON.stringify(options)} is ${availability}`, async () => {
      assert.equal(await Summarizer.availability(options), availability);
      if (availability === "available")
        assert.ok((await Summarizer.create(options)) instanceof Summarizer);
      else await assert.rejects(Summarizer.create(options), { name: "NotSupportedError" });
    });
  }

  test("wrong options reject as they do in browsers", async () => {
    for (const call of [Summarizer.availability, Summarizer.create]) {
      await assert.rejects(call({ type: "essay" }), TypeError);
      await assert.rejects(call({ expectedInputLanguages: "en" }), TypeError);
      await assert.rejects(call({ outputLanguage: "en_GB" }), RangeError);
    }
    assert.throws(() => new Summarizer(), TypeError);
  });
});

test("the attributes give the defaults, and canonical language tags", async () => {
  const summarizer = await Summarizer.create({ expectedInputLanguages: ["EN-gb", "en-GB"] });
  const { type, format, length, sharedContext, outputLanguage } = summarizer;
  assert.deepEqual(
    [type, format, length, sharedContext, outputLanguage],
    ["key-points", "markdown", "short", "", null],
  );
  assert.deepEqual(summarizer.expectedInputLanguages, ["en-GB"]);
  assert.ok(Object.isFrozen(summarizer.expectedInputLanguages));
  assert.throws(() => (summarizer.type = "tldr"), TypeError);
});

describe("the summary", () => {
  for (const [length, bullets, sentences] of [
    ["short", 3, 1],
    ["medium", 5, 3],
    ["long", 7, 5],
  ]) {
    test(`${length}: ${bullets} key points, or ${sentences} sentences`, async () => {
      const points = (await summarize(story, { sentences: bullets })).sentences.map(
        ({ text }) => text,
      );
      assert.equal(points.length, bullets);
      assert.equal(await summaryBy({ length }), `- ${points.join("\n- ")}`);
      assert.equal(await summaryBy({ length, format: "plain-text" }), `• ${points.join("\n• ")}`);
      assert.equal(
        await summaryBy({ length, type: "tldr" }),
        (await summarize(story, { sentences })).text,
      );
    });
  }

  test("is empty for input with nothing to read", async () => {
    for (const text of ["", " \n", "\u0000\u001b"]) assert.equal(await summaryBy({}, text), "");
  });

  test("has each point on one line", async () => {
    const wrapped =
      "Velmouth closed its main road bridge after inspec-\ntors found cracks in two of the piers that\nhold it up.";
    assert.equal(await summaryBy({}, wrapped), `- ${(await summarize(wrapped)).text}`);
  });

  test("renders as the text that it quotes", async () => {
    const text = "The sign read <img src=x> and [press here](javascript:x) in *bold* &amp; `code`.";
    const markdown = new MarkdownIt({ html: true });
    assert.equal(
      markdown.render(await summaryBy({ type: "tldr" }, text)),
      `<p>${markdown.utils.escapeHtml(text)}</p>\n`,
    );
    assert.equal(await summaryBy({ type: "tldr", format: "plain-text" }, text), text);
  });

  test("follows the context", async () => {
    const summarizer = await Summarizer.create({ type: "tldr" });
    assert.match(
      await summarizer.summarize(story, { context: "ferry fares" }),
      /fares will be halved/,
    );
    assert.match(
      await summaryBy({ type: "tldr", sharedContext: "ferry fares" }),
      /fares will be halved/,
    );
  });

  test("streams in pieces that join into the whole", async () => {
    const summarizer = await Summarizer.create();
    const chunks = await chunksOf(summarizer.summarizeStreaming(story));
    assert.equal(chunks.length, 3);
    assert.equal(chunks.join(""), await summarizer.summarize(story));
    assert.deepEqual(await chunksOf(summarizer.summarizeStreaming("")), []);
    await summarizer.summarizeStreaming(story).cancel();
  });
});

test("usage is measured, and input past the quota is refused", async () => {
  const summarizer = await Summarizer.create();
  assert.equal(await summarizer.measureInputUsage("It shut.", { context: "cost" }), 12);
  const { inputQuota: quota } = summarizer;
  const tooLong = "a".repeat(quota + 1);
  const refusal = { name: "QuotaExceededError", requested: quota + 1, quota };
  await assert.rejects(summarizer.summarize(tooLong), refusal);
  await assert.rejects(chunksOf(summarizer.summarizeStreaming(tooLong)), refusal);
});

test("the monitor hears 0 and then 1 before creation ends", async () => {
  const heard = [];
  await Summarizer.create({
    monitor(monitor) {
      monitor.ondownloadprogress = ({ loaded, total }) => heard.push(`${loaded}/${total}`);
      monitor.addEventListener("downloadprogress", ({ loaded }) => heard.push(loaded));
    },
  });
  assert.deepEqual(heard, ["0/1", 0, "1/1", 1]);
  await assert.rejects(Summarizer.create({ monitor: () => assert.fail("thrown") }), /thrown/);
});

describe("aborting", () => {
  const reason = new Error("Stopped.");
  const isReason = (error) => error === reason;

  test("creation rejects with the reason, at any stage", async () => {
    await assert.rejects(Summarizer.create({ signal: AbortSignal.abort(reason) }), isReason);
    for (const stage of [0, 1]) {
      const controller = new AbortController();
      const monitor = (target) =>
        (target.ondownloadprogress = ({ loaded }) => loaded === stage && controller.abort(reason));
      await assert.rejects(Summarizer.create({ signal: controller.signal, monitor }), isReason);
    }
  });

  test("the creation's signal later destroys the summarizer", async () => {
    const controller = new AbortController();
    const summarizer = await Summarizer.create({ signal: controller.signal });
    controller.abort(reason);
    await assert.rejects(summarizer.summarize(story), isReason);
  });

  test("a call's signal stops that call alone", async () => {
    const summarizer = await Summarizer.create();
    const controller = new AbortController();
    const options = { signal: controller.signal };
    const calls = [
      summarizer.summarize(story, options),
      summarizer.measureInputUsage(story, options),
      chunksOf(summarizer.summarizeStreaming(story, options)),
    ];
    controller.abort(reason);
    await Promise.all(calls.map((call) => assert.rejects(call, isReason)));
    assert.throws(() => summarizer.summarizeStreaming(story, options), isReason);
    assert.notEqual(await summarizer.summarize(story), "");
  });

  test("destroy stops a stream part-way, and every later call", async () => {
    const summarizer = await Summarizer.create();
    const reader = summarizer.summarizeStreaming(story).getReader();
    await reader.read();
    summarizer.destroy();
    await assert.rejects(reader.read(), { name: "AbortError" });
    await assert.rejects(summarizer.summarize(story), { name: "AbortError" });
  });
});
