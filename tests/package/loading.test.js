import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import * as main from "gistmark";
import * as worker from "gistmark/worker";
import { serve } from "../support/browser.js";
import { flood, refusal } from "./samples.js";

const fileOf = (name) => new URL(import.meta.resolve(`gistmark/${name}`));
const wasm = fileOf("gistmark.wasm");
const bytes = readFileSync(wasm);
const pack = readFileSync(fileOf("packs/wordnet.bin"));
const synsem = { method: "synsem" };
const expected = await main.summarize(flood, synsem);

/** How the server answers its next request, if not with the file. */
let fault;
const server = await serve(fileURLToPath(new URL(".", wasm)), {
  intercept(request, response) {
    const answer = fault;
    fault = undefined;
    answer?.(response);
    return answer !== undefined;
  },
});
after(server.close);

const sources = {
  "a file URL": () => wasm,
  "a path": () => fileURLToPath(wasm),
  "a web address": () => `${server.url}gistmark.wasm`,
  "a Response": () => new Response(bytes),
  "a promise of one": () => fetch(`${server.url}gistmark.wasm`),
  "a view into a larger buffer": () => Buffer.concat([Buffer.alloc(3), bytes]).subarray(3),
  "an ArrayBuffer": () => new Uint8Array(bytes).buffer,
  "a compiled module": () => new WebAssembly.Module(bytes),
};

const faults = {
  "a 404": (response) => response.writeHead(404).end(),
  "a dropped connection": (response) => response.destroy(),
  "a home page": (response) => response.end("<!doctype html>"),
  "half the file": (response, file) => response.end(file.subarray(0, file.length >> 1)),
};

const assets = { wasm: ["gistmark.wasm", bytes], wordnet: ["packs/wordnet.bin", pack] };

for (const [entry, api] of Object.entries({ main, worker })) {
  describe(entry, () => {
    for (const [name, source] of Object.entries(sources)) {
      test(`loads the module from ${name}`, async () => {
        main.configure({ wasm: source(), wordnet: pack });
        assert.deepEqual(await api.summarize(flood, synsem), expected);
      });
    }

    for (const [asset, [path, file]] of Object.entries(assets)) {
      for (const [name, answer] of Object.entries(faults)) {
        test(`${name} for ${asset} is reported with its address, and the next call works`, async () => {
          const url = server.url + path;
          main.configure({ wasm: bytes, wordnet: pack, [asset]: url });
          fault = (response) => answer(response, file);
          await assert.rejects(
            api.summarize(flood, synsem),
            refusal("LOAD_FAILED", url, "configure"),
          );
          assert.deepEqual(await api.summarize(flood, synsem), expected);
        });
      }
    }

    test("fetches only what a call needs, and only once", async () => {
      const packs = {
        syntax: `${server.url}packs/syntax.bin`,
        wordnet: `${server.url}packs/wordnet.bin`,
      };
      main.configure({ wasm: `${server.url}gistmark.wasm`, ...packs });
      server.requests.length = 0;
      await Promise.all([api.summarize(flood), api.analyze(flood)]);
      assert.deepEqual(server.requests, ["/gistmark.wasm"]);
      await Promise.all([api.summarize(flood, synsem), api.summarize(flood, synsem)]);
      assert.deepEqual(server.requests, ["/gistmark.wasm", "/packs/wordnet.bin"]);
    });
  });
}

test("configure refuses what is no source", () => {
  assert.throws(() => main.configure({ wasm: 7 }), refusal("INVALID_OPTION", "assets.wasm", "7"));
  assert.throws(() => main.configure({ url: "a" }), refusal("INVALID_OPTION", '"url"', "wasm"));
});

test("a module that is not gistmark's fails to load", async () => {
  main.configure({ wasm: new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]) });
  await assert.rejects(main.load(), refusal("LOAD_FAILED"));
});
