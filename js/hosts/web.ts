import type { Host } from "./host.js";

// Bundlers copy a file to their output only when they see this literal form.
export const host: Host = {
  wasm: () => new URL("./gistmark.wasm", import.meta.url),
  syntax: () => new URL("./packs/syntax.bin", import.meta.url),
  wordnet: () => new URL("./packs/wordnet.bin", import.meta.url),
};
