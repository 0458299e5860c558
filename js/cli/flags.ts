/** Reads a command's flags, and writes its help from the same table. */
import { parseArgs } from "node:util";
import type { Budget } from "gistmark";
import { UsageError } from "./failure.js";
import { print } from "./terminal.js";

interface Flag {
  /** What the help calls its value. A flag without one is a switch. */
  value?: string;
  short?: string;
  multiple?: true;
  help: string;
}

type Flags = Record<string, Flag>;

export type Values<Of extends Flags> = {
  [Name in keyof Of]?: Of[Name] extends { multiple: true }
    ? string[]
    : Of[Name] extends { value: string }
      ? string
      : boolean;
};

export interface Help {
  /** Printed above the flags. */
  usage: string;
  /** Printed below them. */
  notes?: string;
}

export const BUDGET_FLAGS = {
  words: { short: "w", value: "N", help: "at most N words (default: 100)" },
  sentences: { short: "s", value: "N", help: "at most N sentences" },
  characters: { short: "c", value: "N", help: "at most N characters" },
  ratio: { short: "r", value: "SHARE", help: "at most this share of the words, such as 0.2" },
} as const;

export const BUDGETS = Object.keys(BUDGET_FLAGS) as (keyof Budget)[];

export const FORMAT_FLAG = {
  format: {
    short: "f",
    value: "NAME",
    help: "text, markdown, html, json or jsonl (default: by extension)",
  },
} as const;

const HELP_FLAG = { help: { short: "h", help: "print this help" } };

/** Gives null once it has printed the help. */
export async function readFlags<const Of extends Flags>(
  args: string[],
  own: Of,
  help: Help,
): Promise<{ values: Values<Of>; files: string[] } | null> {
  const flags: Flags = { ...own, ...HELP_FLAG };
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, short, multiple = false }]) => [
      name,
      {
        type: value ? ("string" as const) : ("boolean" as const),
        multiple,
        ...(short && { short }),
      },
    ]),
  );
  let parsed;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (cause) {
    const [problem] = (cause as Error).message.split(/\. To specify|\.?\nDid you/);
    throw new UsageError(`${problem}. See --help.`, { cause });
  }
  if (!parsed.values.help)
    return { values: parsed.values as Values<Of>, files: parsed.positionals };
  await print(helpLines(flags, help));
  return null;
}

function helpLines(flags: Flags, { usage, notes }: Help): string[] {
  const rows = Object.entries(flags).map(([name, { short, value = "", help }]) => ({
    syntax: `${short ? `-${short},` : "   "} --${name} ${value}`,
    help,
  }));
  const width = Math.max(...rows.map(({ syntax }) => syntax.length));
  const table = rows.map(({ syntax, help }) => `  ${syntax.padEnd(width)}  ${help}`);
  return [usage, "", "Options:", ...table, ...(notes ? ["", notes] : [])].join("\n").split("\n");
}

export function number(flag: string, text: string): number {
  if (/^-?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text)) return Number(text);
  throw new UsageError(`--${flag} takes a number, such as 3 or 0.5, not "${text}".`);
}

/** `NAME=VALUE` pairs, from a flag that was repeated or was given a list. */
export function pairs(flag: string, texts: readonly string[]): [string, string][] {
  return texts
    .flatMap((text) => text.split(","))
    .map((pair) => {
      const [name, value, extra] = pair.split("=").map((part) => part.trim());
      if (name && value && extra === undefined) return [name, value];
      throw new UsageError(`--${flag} takes NAME=VALUE, not "${pair}".`);
    });
}

export function readBudget(values: Values<typeof BUDGET_FLAGS>): Budget {
  const budget: Budget = {};
  for (const name of BUDGETS) {
    if (values[name] !== undefined) budget[name] = number(name, values[name]);
  }
  return budget;
}
