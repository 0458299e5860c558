import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { installPackages } from "../../scripts/setup.js";
import { linkPackage } from "./link.js";
import { benchRoot } from "./settings.js";

/**
 * Runs the scripts of a folder that the command line names, or all of them. Each gets a process of
 * its own, so that none inherits another's heap, and one that fails does not stop the rest.
 */
export function runSections(folder) {
  const { values, positionals } = parseArgs({
    options: { quick: { type: "boolean" } },
    allowPositionals: true,
  });
  const sections = readdirSync(join(benchRoot, folder))
    .filter((file) => file.endsWith(".js"))
    .map((file) => file.slice(0, -".js".length))
    .sort();
  const unknown = positionals.find((name) => !sections.includes(name));
  if (unknown) {
    console.error(`There is no section "${unknown}". Choose from: ${sections.join(", ")}.`);
    process.exit(2);
  }

  installPackages(benchRoot);
  linkPackage();
  console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}.`);
  if (values.quick) console.log("A quick run on small subsets: its figures are not for quoting.");

  const env = { ...process.env, GISTMARK_QUICK: values.quick ? "1" : "" };
  for (const name of positionals.length > 0 ? positionals : sections) {
    const started = Date.now();
    const script = join(benchRoot, folder, `${name}.js`);
    const { status } = spawnSync(process.execPath, [script], { stdio: "inherit", env });
    const seconds = Math.round((Date.now() - started) / 1000);
    console.error(`[${name}: ${status === 0 ? "done in" : "FAILED after"} ${seconds} s]`);
    if (status !== 0) process.exitCode = 1;
  }
}
