import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { load } from "gistmark";
import { flood } from "./samples.js";

const { summarize, analyze } = await load({ packs: ["syntax", "wordnet"] });
const METHODS = ["learned", "weighted", "hierarchy", "synsem", "lead"];

const piece = fc.constantFrom(
  ...["The bridge closed", "Ilse Varga", "said", "on Friday", "$4 million", "killed 3 people"],
  ...[" ", " ", ". ", ". ", "? ", "\r\n", "\r\n\r\n", "\n", "“", "”", '"', "\u00a0", "\ufeff"],
  ...["😀", "👩‍👩‍👧", "cafe\u0301", "é", "橋が閉鎖された。", "\ud83d", "\ude00", "\0"],
);
const text = fc.array(piece, { maxLength: 60, size: "max" }).map((pieces) => pieces.join(""));
const settings = { seed: 1, numRuns: 400 };

function assertSlices(source, parts) {
  for (const { text, start, end } of parts) {
    assert.ok(start < end && end <= source.length);
    assert.equal(source.slice(start, end), text);
  }
}

const unspaced = (text) => text.toWellFormed().replace(/[\s\p{Cc}\p{Cf}]/gu, "");

test("each sentence is a slice of its article, and the core meant that slice", () => {
  const inputs = fc.array(text, { minLength: 1, maxLength: 3 });
  const property = fc.property(inputs, fc.constantFrom(...METHODS), (texts, method) => {
    const summary = summarize(texts, { method, words: 20, explain: true, category: "accident" });
    for (const sentence of summary.sentences) assertSlices(texts[sentence.article], [sentence]);
    for (const { answer } of summary.aspects ?? []) {
      if (answer) assertSlices(texts[answer.article], [answer]);
    }
    // `text` is put together in Rust from bytes, so it bears out the offsets independently.
    assert.equal(
      summary.sentences.map((each) => unspaced(each.text)).join(""),
      unspaced(summary.text),
    );
    const place = ({ article, start, end }) => `${article}:${start}-${end}`;
    assert.deepEqual(
      summary.candidates
        .filter(({ chosen }) => chosen)
        .map(place)
        .sort(),
      summary.sentences.map(place).sort(),
    );
  });
  fc.assert(property, settings);
});

test("an analysis covers the text, and its entities and tokens lie within their sentences", () => {
  const property = fc.property(text, (source) => {
    const { sentences } = analyze(source, { syntax: true });
    assertSlices(source, sentences);
    assert.equal(sentences.map((each) => unspaced(each.text)).join(""), unspaced(source));
    for (const { start, end, entities, tokens } of sentences) {
      const parts = [...entities, ...tokens];
      assertSlices(source, parts);
      assert.ok(parts.every((part) => start <= part.start && part.end <= end));
    }
  });
  fc.assert(property, settings);
});

test("offsets hold in a text too long to be encoded in one go", () => {
  const source = `${"橋が閉鎖された😀。".repeat(120_000)}\n\nThe ferry runs from Monday.`;
  assert.equal(analyze(source).sentences.at(-1).text, "The ferry runs from Monday.");
});

for (const method of METHODS) {
  test(`blank input gives an empty summary with ${method}`, () => {
    for (const input of ["", " \r\n\t", [], [""], { text: "" }]) {
      const { text, words, overBudget, sentences } = summarize(input, { method });
      assert.deepEqual([text, words, overBudget, sentences], ["", 0, false, []]);
    }
  });
}

test("an article's details come back as given, with the date as a day in UTC", () => {
  const details = { headline: "Bridge \ud83d shut", id: "a1", source: "Oakby Post", url: null };
  const date = new Date("2026-03-14T23:30:00-05:00");
  const { articles } = summarize({ text: flood, date, ...details, other() {} });
  assert.deepEqual(articles, [{ ...details, date: "2026-03-15" }]);
});

test("results are plain JSON", () => {
  const results = METHODS.map((method) =>
    summarize(flood, { method, explain: true, category: "auto" }),
  );
  results.push(analyze(flood, { syntax: true }));
  JSON.stringify(results, (key, value) => {
    assert.notEqual(value, undefined, key);
    assert.ok(typeof value !== "number" || Number.isFinite(value), key);
    return value;
  });
});
