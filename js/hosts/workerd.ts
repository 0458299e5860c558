// Cloudflare's runtime has no files and cannot compile bytes, so everything comes as a module.
import wasm from "../gistmark.wasm";
import type { Host } from "./host.js";

export const host: Host = {
  wasm: () => wasm,
  syntax: async () => (await import("../packs/syntax.bin")).default,
  wordnet: async () => (await import("../packs/wordnet.bin")).default,
};
