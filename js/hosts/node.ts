import type { Host } from "./host.js";

/**
 * Server bundlers rewrite a literal `new URL(file, import.meta.url)` to an address for browsers,
 * which no file has. They leave `import.meta.url` alone pointing at the installed package.
 */
export function besideModule(file: string): URL {
  const url = import.meta.url;
  return new URL(url.slice(0, url.lastIndexOf("/") + 1) + file);
}

export const host: Host = {
  wasm: () => besideModule("../gistmark.wasm"),
  syntax: () => besideModule("../packs/syntax.bin"),
  wordnet: () => besideModule("../packs/wordnet.bin"),
};
