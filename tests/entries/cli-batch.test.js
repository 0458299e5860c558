import assert from "node:assert/strict";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import { countFrequencies, discoverPatterns, summarize, tune } from "gistmark";
import { file, gistmark, jsonLines, readJson, start } from "./command.js";
import { paragraphs, story } from "./samples.js";

const results = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("batches", () => {
  test("each kind of record gives a line, and its options win over the flags", async () => {
    const records = [
      story,
      { id: 7, text: story },
      paragraphs,
      { id: "x", input: story, options: { words: 40 } },
    ];
    const [plain, numbered, several, own] = results(
      gistmark(["--jsonl", "-s", "1"], jsonLines(records)),
    );
    assert.deepEqual(plain, { line: 1, ...(await summarize(story, { sentences: 1 })) });
    assert.deepEqual([numbered.id, numbered.text], [7, plain.text]);
    assert.equal(several.articles.length, paragraphs.length);
    assert.deepEqual(own, { line: 4, id: "x", ...(await summarize(story, { words: 40 })) });
  });

  test("a bad record is reported by line, and the rest go on", () => {
    const good = JSON.stringify(paragraphs[0]);
    const lines = [
      good,
      "{oops",
      "",
      '{"body":"x"}',
      '"caf\xe9"',
      '{"text":"x","date":"03/04/2026"}',
      good,
    ];
    const result = gistmark([file("mixed.jsonl", Buffer.from(lines.join("\r\n"), "latin1"))]);
    assert.deepEqual(
      results(result).map(({ line }) => line),
      [1, 7],
    );
    assert.match(
      result.stderr,
      /mixed\.jsonl, line 2: .*JSON.*\n.*line 4: .*"text".*\n.*line 5: .*UTF-8.*\n.*line 6: .*03\/04\/2026.*\n$/,
    );
    assert.equal(result.status, 1);
  });

  test("a file that is not JSON Lines gets the cause", () => {
    const records = [{ text: story }, { text: story }];
    assert.match(
      gistmark(["--jsonl"], JSON.stringify(records, null, 2)).stderr,
      /line 1: .*--format json/,
    );
    assert.match(
      gistmark(["--jsonl"], jsonLines(records).replaceAll("\n", "\r")).stderr,
      /carriage return/,
    );
  });

  test("a wrong flag is reported once", () => {
    const { status, stderr } = gistmark(["--jsonl", "-m", "best"], jsonLines([story, story]));
    assert.deepEqual([status, stderr.split("\n").length], [2, 2]);
  });

  test("UTF-16 reads right across the ends of chunks", () => {
    const records = jsonLines(Array(200).fill(`${"🌉".repeat(90)} ${story}`));
    const utf16 = Buffer.from(`\uFEFF${records}`, "utf16le");
    assert.deepEqual(
      gistmark(["--jsonl", "-s", "1"], utf16),
      gistmark(["--jsonl", "-s", "1"], records),
    );
  });

  test("--each summarizes files apart, and goes on past one that is missing", () => {
    const result = gistmark([
      "--each",
      file("a.txt", paragraphs[0]),
      "gone.txt",
      file("b.md", paragraphs[1]),
    ]);
    assert.deepEqual(
      results(result).map((each) => each.file),
      ["a.txt", "b.md"],
    );
    assert.deepEqual(
      [result.status, result.stderr],
      [1, "gistmark: gone.txt: no such file or directory\n"],
    );
  });

  test("a result comes before the input ends, and a reader may leave early", async () => {
    const child = start(["--jsonl"]);
    const [exit, complaints] = [once(child, "exit"), text(child.stderr)];
    child.stdin.write(jsonLines([story]));
    assert.equal(JSON.parse((await once(child.stdout, "data"))[0]).line, 1);
    child.stdout.destroy();
    await once(child.stdout, "close");
    child.stdin.write(jsonLines([story]));
    assert.deepEqual([(await exit)[0], await complaints], [0, ""]);
  });

  test("a batch far larger than the heap goes through", () => {
    const records = jsonLines([{ text: paragraphs[0], unused: "x".repeat(200_000) }]).repeat(300);
    const result = gistmark(["--jsonl", "-s", "1"], records, ["--max-old-space-size=24"]);
    assert.deepEqual([result.status, results(result).length], [0, 300]);
  });
});

describe("stored results", () => {
  const corpus = ["Oakby", "Fenn", "Velmouth"].map(
    (town) => `A flood hit ${town} on Friday. ${story}`,
  );
  const corpusFile = file("corpus.jsonl", jsonLines(corpus));
  const examples = corpus.map((input) => ({ input, references: [paragraphs[1]] }));
  const summaryWith = (...args) => JSON.parse(gistmark([...args, "--json"], story).stdout);

  for (const [kind, make] of Object.entries({
    patterns: discoverPatterns,
    frequencies: countFrequencies,
  })) {
    test(`${kind} are written and read back`, async () => {
      assert.deepEqual(gistmark([kind, corpusFile, "-o", `${kind}.json`]), {
        status: 0,
        stdout: "",
        stderr: "",
      });
      const stored = readJson(`${kind}.json`);
      assert.deepEqual(stored, await make(corpus));
      const expected = await summarize(story, { method: "weighted", weighted: { [kind]: stored } });
      assert.deepEqual(summaryWith(`--${kind}`, `${kind}.json`), expected);
    });
  }

  test("a tuning is written and read back, and flags adjust it", async () => {
    const { stdout } = gistmark(
      ["tune", "-w", "30", "--ranges", "position=0:2"],
      jsonLines(examples),
    );
    const tuning = JSON.parse(stdout);
    assert.deepEqual(tuning, await tune(examples, { words: 30, ranges: { position: [0, 2] } }));
    const { weighted } = tuning.options;
    const adjusted = { ...weighted, weights: { ...weighted.weights, length: 9 } };
    assert.deepEqual(
      summaryWith("--tuning", file("tuning.json", stdout), "-s", "2", "--weights", "length=9"),
      await summarize(story, { method: "weighted", sentences: 2, weighted: adjusted }),
    );
  });

  const unusable = {
    damaged: ['{"kind":"tuning","for', /not valid JSON/],
    "of another kind": ['{"kind":"patterns","format":1}', /not a tuning file/],
    newer: ['{"kind":"tuning","format":2}', /newer gistmark/],
  };
  for (const [name, [content, cause]] of Object.entries(unusable)) {
    test(`a file that is ${name} is refused`, () => {
      const { status, stderr } = gistmark(["--tuning", file("odd.json", content)], story);
      assert.match(stderr, cause);
      assert.equal(status, 1);
    });
  }

  test("a failed run leaves the output file as it was", () => {
    const output = file("kept.json", "[1]");
    assert.equal(gistmark(["tune", "-m", "lead", "-o", output], jsonLines(examples)).status, 2);
    assert.equal(gistmark(["frequencies", "gone.txt", "-o", output]).status, 1);
    assert.deepEqual(readJson(output), [1]);
  });

  test("a terminal gets a progress bar, which is then erased", () => {
    const asTerminal = "data:text/javascript,process.stderr.isTTY=true;process.env.TERM='xterm'";
    const { stdout, stderr } = gistmark(["patterns", corpusFile], "", ["--import", asTerminal]);
    assert.match(stderr, /Finding patterns █{24} 100%/);
    assert.ok(stderr.endsWith("\r\x1b[K"));
    assert.equal(JSON.parse(stdout).kind, "patterns");
  });
});
