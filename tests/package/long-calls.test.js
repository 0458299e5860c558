import assert from "node:assert/strict";
import { describe, test } from "node:test";
import * as main from "gistmark";
import * as worker from "gistmark/worker";
import { examples, flood, quakes } from "./samples.js";

const engine = await main.load({ packs: ["syntax", "wordnet"] });
const inputs = { discoverPatterns: quakes, countFrequencies: quakes, tune: examples };
const weighted = (options) => ({ method: "weighted", explain: true, weighted: options });

for (const [entry, api] of Object.entries({ main, worker })) {
  describe(entry, () => {
    for (const [call, input] of Object.entries(inputs)) {
      test(`${call} reports progress up to its total, and agrees with the engine`, async () => {
        const reports = [];
        const result = await api[call](input, { onProgress: (progress) => reports.push(progress) });
        assert.deepEqual(result, engine[call](input));
        assert.equal(reports.at(-1).done, reports.at(-1).total);
        assert.ok(reports.every(({ done }, at) => done >= (reports[at - 1]?.done ?? 0)));
      });

      test(`${call} rejects with the signal's reason, before or after it starts`, async () => {
        const reason = { why: "changed my mind" };
        const isReason = (error) => error === reason;
        await assert.rejects(api[call](input, { signal: AbortSignal.abort(reason) }), isReason);
        const controller = new AbortController();
        const options = { signal: controller.signal, onProgress: () => controller.abort(reason) };
        await assert.rejects(api[call](input, options), isReason);
        assert.deepEqual(await api.summarize(flood), engine.summarize(flood));
      });

      test(`${call} rejects with what onProgress throws`, async () => {
        const error = new RangeError("from the caller");
        const onProgress = () => assert.fail(error);
        await assert.rejects(api[call](input, { onProgress }), (thrown) => thrown === error);
      });
    }

    test("a timer can abort an endless corpus, which is then closed", async () => {
      let onClose;
      const closed = new Promise((resolve) => (onClose = resolve));
      function* endless() {
        try {
          for (;;) yield flood;
        } finally {
          onClose();
        }
      }
      const signal = AbortSignal.timeout(50);
      await assert.rejects(api.countFrequencies(endless(), { signal }), { name: "TimeoutError" });
      await closed;
    });

    test("a corpus may be async, and larger than one call's limit", async () => {
      async function* corpus() {
        for (let index = 0; index < 10_500; index++) yield "The ferry runs.";
      }
      let last;
      await api.countFrequencies(corpus(), { onProgress: (progress) => (last = progress) });
      assert.deepEqual(last, { done: 10_500, total: 10_500 });
    });

    test("calls that overlap do not disturb each other", async () => {
      const calls = [...Object.entries(inputs), ["summarize", flood], ["analyze", flood]];
      assert.deepEqual(
        await Promise.all(calls.map(([call, input]) => api[call](input))),
        calls.map(([call, input]) => engine[call](input)),
      );
    });

    test("stored JSON is read once, however often it is passed", async () => {
      let reads = 0;
      const { patterns: list, ...label } = engine.discoverPatterns(quakes);
      const patterns = {
        ...label,
        get patterns() {
          reads++;
          return list;
        },
      };
      const first = await api.summarize(quakes[0], weighted({ patterns }));
      assert.ok(first.candidates.some(({ features }) => features.patterns > 0));
      const readsAtFirst = reads;
      assert.deepEqual(await api.summarize(quakes[0], weighted({ patterns })), first);
      assert.equal(reads, readsAtFirst);
    });

    test("many tables in turn each give their own result", async () => {
      const tables = Array.from({ length: 40 }, (_, size) =>
        engine.countFrequencies([flood, ...new Array(size + 1).fill("A ferry runs.")]),
      );
      const fresh = tables.map((table) =>
        engine.summarize(flood, weighted({ frequencies: structuredClone(table) })),
      );
      assert.notDeepEqual(fresh[0], fresh[1]);
      for (const at of [...tables.keys(), 39, 0, 20, 1, 0]) {
        assert.deepEqual(
          await api.summarize(flood, weighted({ frequencies: tables[at] })),
          fresh[at],
        );
      }
    });
  });
}
