import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { benchRoot } from "./settings.js";

/**
 * Keeps a slow peer's output between runs. `key` is JSON that holds all that the output depends
 * on, besides the peers' versions. Nothing of gistmark's own is ever cached.
 */
export async function cached(key, compute) {
  const peers = readFileSync(join(benchRoot, "package-lock.json"));
  const hash = createHash("sha256").update(peers).update(JSON.stringify(key)).digest("hex");
  const folder = join(benchRoot, ".cache");
  const file = join(folder, hash);
  if (existsSync(file)) return JSON.parse(readFileSync(file, "utf8"));
  const value = await compute();
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${file}.part`, JSON.stringify(value));
  renameSync(`${file}.part`, file);
  return value;
}
