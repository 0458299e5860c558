import type { Host } from "./host.js";

/** Before version 8, Vite's dev server moves a dependency's scripts and leaves its files behind. */
const mended = (url: URL) =>
  url.href.replace("/node_modules/.vite/deps/", "/node_modules/gistmark/dist/");

// Bundlers copy a file to their output only when they see this literal form.
export const host: Host = {
  wasm: () => mended(new URL("./gistmark.wasm", import.meta.url)),
  syntax: () => mended(new URL("./packs/syntax.bin", import.meta.url)),
  wordnet: () => mended(new URL("./packs/wordnet.bin", import.meta.url)),
};
