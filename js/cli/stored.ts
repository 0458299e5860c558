/** Patterns, frequencies and tunings as files. */
import { access, constants, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Frequencies, Patterns, Tuning } from "gistmark";
import { displayName, readText, STANDARD_INPUT } from "./bytes.js";
import { failureAt } from "./failure.js";
import { parseJson } from "./files.js";
import { jsonLines, print, render } from "./terminal.js";

type Stored = Patterns | Frequencies | Tuning;

const MADE_BY = { patterns: "patterns", frequencies: "frequencies", tuning: "tune" };
const FORMAT = 1;

export const OUTPUT_FLAG = {
  output: { short: "o", value: "FILE", help: "write the JSON here, not to standard output" },
} as const;

export async function readStored<Kind extends Stored["kind"]>(
  kind: Kind,
  file: string,
): Promise<Extract<Stored, { kind: Kind }>> {
  try {
    const stored = (parseJson(await readText(file)) ?? {}) as Record<string, unknown>;
    const isWhole = kind !== "tuning" || (typeof stored.options === "object" && stored.options);
    if (stored.kind === kind && Number(stored.format) > FORMAT) {
      throw new Error(`it has format ${Number(stored.format)}, which needs a newer gistmark.`);
    }
    if (stored.kind !== kind || stored.format !== FORMAT || !isWhole) {
      throw new Error(`it is not a ${kind} file. Make one with "gistmark ${MADE_BY[kind]}".`);
    }
    return stored as unknown as Extract<Stored, { kind: Kind }>;
  } catch (error) {
    throw failureAt(displayName(file), error);
  }
}

/** The file is checked before the long work, and touched only after it has succeeded. */
export async function store(file: string | undefined, make: () => Promise<Stored>): Promise<void> {
  if (file === undefined || file === STANDARD_INPUT) return print(jsonLines(await make()));
  const named = (error: unknown) => Promise.reject(failureAt(file, error));
  await access(file, constants.W_OK)
    .catch(() => access(dirname(file), constants.W_OK))
    .catch(named);
  await writeFile(file, render(jsonLines(await make()))).catch(named);
}
