/** All output goes through here, so that nothing a user's text holds can drive a terminal. */
import { once } from "node:events";
import type { Progress } from "gistmark";
import { EXIT_BAD_INPUT, messageOf } from "./failure.js";

/** C0 and C1 controls, line and paragraph separators, and the controls that reorder text. */
const CONTROLS = /[\p{Cc}\u2028-\u202E\u2066-\u2069]/gu;
const CLEAR_LINE = "\r\x1b[K";
const BAR_WIDTH = 24;
const REDRAW_MILLISECONDS = 80;

let isBarShown = false;

/** Controls are spelled as JSON spells them, so a line of JSON still parses to the same value. */
function printable(line: string): string {
  return line.replace(CONTROLS, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Lines as they are written to a terminal or a file. */
export function render(lines: readonly string[]): string {
  return lines.map((line) => `${printable(line)}\n`).join("");
}

export const jsonLines = (value: unknown) => JSON.stringify(value, null, 2).split("\n");

/** Waits while the reader is behind, so that output never piles up in memory. */
export async function print(lines: readonly string[]): Promise<void> {
  if (!process.stdout.write(render(lines))) await once(process.stdout, "drain");
}

/** Reports a failure on stderr and sets the exit code. The program goes on. */
export function complain(message: string, exitCode = EXIT_BAD_INPUT): void {
  clearBar();
  process.stderr.write(render([`gistmark: ${message}`]));
  process.exitCode = exitCode;
}

/** A reader such as `head` may leave early, which is no failure. A full disk is one. */
export function exitWhenOutputCloses(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") complain(`standard output: ${messageOf(error)}`);
    process.exit();
  });
  process.stderr.on("error", () => {});
}

/** Runs `work` with a progress bar on stderr, if that is a terminal. */
export async function withProgress<Result>(
  label: string,
  work: (onProgress: (progress: Progress) => void) => Promise<Result>,
): Promise<Result> {
  const canDraw = process.stderr.isTTY && process.env.TERM !== "dumb";
  let drawnAt = -Infinity;
  try {
    return await work((progress) => {
      const isDue = performance.now() - drawnAt >= REDRAW_MILLISECONDS;
      if (!canDraw || !(isDue || progress.done === progress.total)) return;
      drawnAt = performance.now();
      isBarShown = true;
      const line = `${label} ${bar(progress)}`.slice(0, (process.stderr.columns || 80) - 1);
      process.stderr.write(CLEAR_LINE + line);
    });
  } finally {
    clearBar();
  }
}

function bar({ done, total }: Progress): string {
  if (!Number.isFinite(total)) return done.toLocaleString("en");
  const share = total > 0 ? Math.min(1, done / total) : 1;
  const filled = "█".repeat(Math.round(share * BAR_WIDTH));
  return `${filled.padEnd(BAR_WIDTH, "░")} ${Math.floor(100 * share)}%`;
}

function clearBar(): void {
  if (isBarShown) process.stderr.write(CLEAR_LINE);
  isBarShown = false;
}
