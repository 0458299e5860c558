// The other end of probe.js.
import { race, time } from "./timing.js";

const engine = loadWatched();
let wasmMemory;

/** The package does not show its memory, so it is taken from the instance as that is made. */
async function loadWatched() {
  const watch = (result) => {
    const { exports } = result.instance ?? result;
    wasmMemory = Object.values(exports).find((each) => each instanceof WebAssembly.Memory);
    return result;
  };
  const { instantiate, Instance } = WebAssembly;
  WebAssembly.instantiate = async (...args) => watch(await instantiate(...args));
  WebAssembly.Instance = new Proxy(Instance, {
    construct: (_, args) => watch(new Instance(...args)),
  });
  const { load } = await import("gistmark");
  return load({ packs: ["wordnet"] });
}

function memory() {
  const resident = process.memoryUsage.rss();
  globalThis.gc();
  return { resident, heap: process.memoryUsage().heapUsed, wasm: wasmMemory.buffer.byteLength };
}

const measurements = {
  /** Makes each `[input, options]` call of a rising series once for its memory, then times them. */
  async series({ summarize }, calls, budget) {
    const before = memory().wasm;
    const growth = calls.map((call) => {
      summarize(...call);
      return memory().wasm - before;
    });
    const runs = calls.map((call) => () => summarize(...call));
    return { growth, times: Object.values(await race({ ...runs }, [null], { budget })) };
  },

  once({ summarize }, input, options) {
    const started = performance.now();
    summarize(input, options);
    return { elapsed: performance.now() - started, ...memory() };
  },

  async refusal({ summarize }, input) {
    const before = memory().wasm;
    let code = "accepted";
    const attempt = () => {
      try {
        summarize(input);
      } catch (error) {
        code = error.code;
      }
    };
    const elapsed = await time(attempt, [null], { budget: 20 });
    return { code, elapsed, growth: memory().wasm - before };
  },

  repeat({ summarize }, texts, optionSets, calls) {
    for (let n = 0; n < calls; n++) {
      summarize(texts[n % texts.length], optionSets[n % optionSets.length]);
    }
    return memory();
  },
};

process.on("message", async ([name, ...args]) => {
  process.send(await measurements[name](await engine, ...args));
});
