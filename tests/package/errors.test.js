import assert from "node:assert/strict";
import { describe, test } from "node:test";
import * as main from "gistmark";
import * as worker from "gistmark/worker";
import { examples, flood, refusal } from "./samples.js";

const engine = await main.load({ packs: ["syntax", "wordnet"] });
const expected = engine.summarize(flood);

const weighted = (options) => ({ method: "weighted", weighted: options });
const INPUT = "INVALID_INPUT";
const OPTION = "INVALID_OPTION";
const LARGE = "INPUT_TOO_LARGE";

/** Each row: the call, its arguments, the code, and what the message must name. */
const rows = {
  "no input": ["summarize", [], INPUT, "input", "undefined"],
  "a number": ["summarize", [42], INPUT, "42", "string"],
  "a promise": ["summarize", [Promise.resolve("")], INPUT, "await"],
  bytes: ["summarize", [Buffer.from("text")], INPUT, "decode"],
  "a null in a list": ["summarize", [[flood, null]], INPUT, "input[1]", "null"],
  "a hole in a list": ["summarize", [new Array(1)], INPUT, "input[0]"],
  "a numeric id": ["summarize", [{ text: flood, id: 7 }], INPUT, "input.id", "7"],
  "an invalid Date": ["summarize", [{ text: flood, date: new Date(NaN) }], INPUT, "input.date"],
  "an unreadable date": ["summarize", [{ text: flood, date: "soon" }], INPUT, "soon"],
  "options that are a number": ["summarize", [flood, 3], OPTION, "options", "3"],
  "an unknown option": ["summarize", [flood, { word: 9 }], OPTION, '"word"', "words"],
  "an inherited name": ["summarize", [flood, { toString: 9 }], OPTION, "toString"],
  "an unknown weight": [
    "summarize",
    [flood, weighted({ weights: { idf: 1 } })],
    OPTION,
    '"idf"',
    "tfidf",
  ],
  "a NaN weight": [
    "summarize",
    [flood, weighted({ weights: { tfidf: NaN } })],
    OPTION,
    "weights.tfidf",
    "NaN",
  ],
  "no words": ["summarize", [flood, { words: 0 }], OPTION, "words", "0"],
  "half a sentence": ["summarize", [flood, { sentences: 2.5 }], OPTION, "2.5"],
  "a count in a string": ["summarize", [flood, { words: "50" }], OPTION, '"50"'],
  "a ratio above 1": ["summarize", [flood, { ratio: 1.5 }], OPTION, "ratio", "1.5"],
  "two budgets": ["summarize", [flood, { words: 9, ratio: 0.5 }], OPTION, "words", "ratio"],
  "an unknown method": ["summarize", [flood, { method: "best" }], OPTION, '"best"', '"learned"'],
  "another method's options": ["summarize", [flood, { synsem: {} }], OPTION, "synsem", "learned"],
  "known that is no list": ["summarize", [flood, { known: flood }], OPTION, "known", "array"],
  "patterns of no kind": [
    "summarize",
    [flood, weighted({ patterns: {} })],
    OPTION,
    "discoverPatterns",
  ],
  "patterns from a later release": [
    "summarize",
    [flood, weighted({ patterns: { kind: "patterns", format: 2 } })],
    OPTION,
    "newer",
  ],
  "too much text": ["summarize", ["a".repeat(20_000_001)], LARGE, "20000000"],
  "too much with known": ["summarize", [flood, { known: ["a".repeat(20_000_000)] }], LARGE],
  "too many articles": ["summarize", [new Array(10_001).fill("")], LARGE, "10001", "10000"],
  "a list to analyze": ["analyze", [[flood]], INPUT, "article"],
  "a reference in no list": ["rouge", ["a", "b"], INPUT, "references", "array"],
  "a string as a corpus": ["countFrequencies", [flood], INPUT, "iterable"],
  "a bad article in a corpus": ["countFrequencies", [[flood, 5]], INPUT, "articles[1]"],
  "progress that is no function": [
    "discoverPatterns",
    [[flood], { onProgress: 1 }],
    OPTION,
    "onProgress",
  ],
  "an example with no references": ["tune", [[{ input: flood }]], INPUT, "examples[0].references"],
  "a range that is no pair": [
    "tune",
    [examples, { ranges: { tfidf: [1] } }],
    OPTION,
    "ranges.tfidf",
  ],
};

for (const [entry, api] of Object.entries({ main, engine, worker })) {
  describe(`${entry} refuses, and then works`, () => {
    for (const [name, [call, args, code, ...parts]] of Object.entries(rows)) {
      test(name, async () => {
        if (api === engine) assert.throws(() => api[call](...args), refusal(code, ...parts));
        else await assert.rejects(api[call](...args), refusal(code, ...parts));
        assert.deepEqual(await api.summarize(flood), expected);
      });
    }
  });
}

test("an undefined option is an absent one, and a huge budget takes everything", () => {
  assert.deepEqual(engine.summarize(flood, { words: undefined, method: undefined }), expected);
  assert.equal(engine.summarize(flood, { method: "lead", words: 2 ** 40 }).sentences.length, 6);
});

test("an engine has only the packs that it named, whatever else is loaded", async () => {
  const bare = await main.load();
  assert.throws(() => bare.analyze(flood, { syntax: true }), refusal("PACK_NOT_LOADED", "syntax"));
  assert.throws(
    () => bare.summarize(flood, { method: "synsem" }),
    refusal("PACK_NOT_LOADED", "wordnet"),
  );
  await assert.rejects(main.load({ packs: ["grammar"] }), refusal(OPTION, "grammar", "syntax"));
});

test("stored JSON that was converted as one kind is refused as the other", () => {
  const frequencies = engine.countFrequencies([flood]);
  engine.summarize(flood, weighted({ frequencies }));
  assert.throws(
    () => engine.summarize(flood, weighted({ patterns: frequencies })),
    refusal(OPTION, "patterns"),
  );
});
