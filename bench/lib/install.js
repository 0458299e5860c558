import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { benchRoot, projectRoot } from "./settings.js";

const modules = join(benchRoot, "node_modules");

/** Changes whenever a peer's version does. */
export const peersHash = createHash("sha256")
  .update(readFileSync(join(benchRoot, "package-lock.json")))
  .digest("hex");

export function installPeers() {
  const stamp = join(modules, ".installed");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === peersHash) return;
  // npm's report goes to stderr, so that stdout holds the tables alone.
  execSync("npm ci --ignore-scripts --no-audit --no-fund", {
    cwd: benchRoot,
    stdio: ["ignore", 2, 2],
  });
  writeFileSync(stamp, peersHash);
}

/** Makes `import "gistmark"` find this checkout's build, or the one in GISTMARK_PACKAGE. */
export function linkPackage() {
  const built = resolve(process.env.GISTMARK_PACKAGE ?? projectRoot);
  if (!existsSync(join(built, "dist"))) {
    console.error(`${built} has no dist folder. Run "npm run build" first.`);
    process.exit(2);
  }
  const link = join(modules, "gistmark");
  rmSync(link, { force: true });
  symlinkSync(built, link, "junction");
}
