import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { load } from "gistmark";
import { flood, quakes } from "./samples.js";

const instantiate = mock.method(WebAssembly, "Instance");
const memory = () => instantiate.mock.calls.at(-1).result.exports.memory;
const engine = await load({ packs: ["syntax"] });

function assertSteady(calls, call) {
  for (let index = 0; index < 200; index++) call(index);
  const { byteLength } = memory().buffer;
  const instances = instantiate.mock.callCount();
  for (let index = 0; index < calls; index++) call(index);
  assert.equal(memory().buffer.byteLength, byteLength);
  assert.equal(instantiate.mock.callCount(), instances);
}

test("memory does not grow over 100,000 calls", () => {
  assertSteady(100_000, (index) => engine.summarize(quakes[index % quakes.length], { words: 20 }));
});

test("nor with refusals, abandoned jobs, or a new table for each call", () => {
  const frequencies = engine.countFrequencies(quakes);
  const onProgress = () => assert.fail("stop");
  assertSteady(2_000, () => {
    assert.throws(() => engine.summarize({ text: flood, date: "soon" }));
    assert.throws(() => engine.countFrequencies(quakes, { onProgress }));
    assert.throws(() => engine.discoverPatterns([quakes[0]], { onProgress }));
    engine.summarize(flood, { method: "weighted", weighted: { frequencies: { ...frequencies } } });
  });
});

test("after a trap the next call works, with its packs", () => {
  const expected = engine.analyze(flood, { syntax: true });
  mock.method(console, "error", () => {});
  // No input traps, so wreck the module's memory from outside.
  new Uint8Array(memory().buffer).fill(0xff);
  assert.throws(() => engine.summarize(flood));
  assert.deepEqual(engine.analyze(flood, { syntax: true }), expected);
});

test("after an exception thrown through the module the next call works", () => {
  const expected = engine.summarize(flood);
  const patterns = {
    get kind() {
      throw new RangeError("from the caller");
    },
  };
  assert.throws(
    () => engine.summarize(flood, { method: "weighted", weighted: { patterns } }),
    RangeError,
  );
  assert.deepEqual(engine.summarize(flood), expected);
});

test("input past the limit is refused before any of it is copied", () => {
  const { byteLength } = memory().buffer;
  assert.throws(() => engine.summarize([flood, "a".repeat(20_000_000)]), {
    code: "INPUT_TOO_LARGE",
  });
  assert.equal(memory().buffer.byteLength, byteLength);
});
