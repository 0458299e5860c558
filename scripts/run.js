/** What every script shares. It imports only Node's own modules, since it runs before `npm ci`. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const fromRoot = (...parts) => join(root, ...parts);

export function fail(message) {
  console.error(message);
  process.exit(1);
}

function spawn(command, args, options) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && command === "npm";
  const env = { ...process.env, ...options.env };
  const result = spawnSync(command, args, { cwd: root, shell, encoding: "utf8", ...options, env });
  const line = [command, ...args].join(" ");
  if (result.error)
    fail(`Could not start \`${line}\`: ${result.error.message}\n${options.mend ?? ""}`);
  if (result.status !== 0) fail(`\`${line}\` failed.\n${options.mend ?? ""}`);
  return result.stdout;
}

/**
 * Runs a command in the repository, and ends the script if it fails, printing `options.mend`.
 * Its output goes to stderr, which leaves stdout to `npm pack` and to the tables that tools print.
 */
export function run(command, args, options = {}) {
  spawn(command, args, { stdio: ["inherit", 2, 2], ...options });
}

/** The same, but returns what the command prints. */
export function output(command, args, options = {}) {
  return spawn(command, args, { stdio: ["ignore", "pipe", 2], ...options }).trim();
}
