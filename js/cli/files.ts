/** Items from files, each read by its extension. */
import { extname } from "node:path";
import { displayName, readLines, readText, STANDARD_INPUT } from "./bytes.js";
import { failureAt, UsageError } from "./failure.js";
import { complain } from "./terminal.js";

const EXTENSIONS = {
  text: [],
  markdown: [".md", ".markdown", ".mdx", ".mdown", ".mkd"],
  html: [".html", ".htm", ".xhtml"],
  json: [".json"],
  jsonl: [".jsonl", ".ndjson"],
};

const OPENS_PAGE = /^\s*<(!doctype html|html)[\s>]/i;
/** Some of these are valid text, and would be summarized with their markup. */
const DOCUMENT = /\.(pdf|docx?|odt|rtf|pages|epub|mht|mhtml|webarchive)$/i;
const WEB_ADDRESS = /^https?:\/\//i;

type Format = keyof typeof EXTENSIONS;
const FORMATS = Object.keys(EXTENSIONS) as Format[];

export interface Source {
  file: string;
  /** Undefined when neither a flag nor the extension says. */
  format: Format | undefined;
}

/** `format` overrides the extension. */
export function source(file: string, format?: string): Source {
  const extension = extname(file).toLowerCase();
  const found = FORMATS.find((each) =>
    format === undefined ? (EXTENSIONS[each] as string[]).includes(extension) : each === format,
  );
  if (format !== undefined && !found) {
    throw new UsageError(`"${format}" is not a format. Use ${FORMATS.join(", ")}.`);
  }
  return { file, format: found };
}

/** The files that were named, or else standard input. */
export function sources(files: readonly string[], format?: string): Source[] {
  if (files.length === 0 && process.stdin.isTTY) {
    throw new UsageError("name a file, or pipe text in. See gistmark --help.");
  }
  return (files.length > 0 ? files : [STANDARD_INPUT]).map((file) => source(file, format));
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`it is not valid JSON: ${(cause as Error).message}`, { cause });
  }
}

function parseLine(text: string): unknown {
  const line = text.trim();
  if (line === "[" || line === "{") {
    throw new Error("it opens JSON that runs over several lines. Read that with --format json.");
  }
  if (/}\r+{"/.test(line)) {
    throw new Error(
      "its records end in a carriage return alone. Save it with LF or CRLF line ends.",
    );
  }
  return line === "" ? undefined : parseJson(line);
}

/** A line of JSON Lines, an item of a JSON list, or the one article of any other file. */
export interface Item {
  file: string;
  line?: number;
  /** For messages: "notes.jsonl, line 3". */
  place: string;
  /** Gives undefined for a blank line, and throws if the item is damaged. */
  read(): unknown;
}

/** Streams the items of a file. Throws if the file as a whole cannot be read. */
async function* readItems({ file, format }: Source): AsyncGenerator<Item> {
  const name = displayName(file);
  try {
    if (WEB_ADDRESS.test(file)) {
      throw new Error("gistmark fetches nothing. Save the page, or pipe it in from curl.");
    }
    if (format === undefined && DOCUMENT.test(file)) {
      throw new Error("this kind of document cannot be read. Save it as text or HTML.");
    }
    if (format === "jsonl") {
      let line = 0;
      for await (const bytes of readLines(file)) {
        const read = () => parseLine(bytes.text());
        yield { file, line: ++line, place: `${name}, line ${line}`, read };
      }
      return;
    }
    const value = await parseDocument(await readText(file), format);
    if (!Array.isArray(value)) yield { file, place: name, read: () => value };
    else {
      for (const [index, each] of (value as unknown[]).entries()) {
        yield { file, place: `${name}, item ${index + 1}`, read: () => each };
      }
    }
  } catch (error) {
    throw failureAt(name, error);
  }
}

async function parseDocument(text: string, given: Source["format"]): Promise<unknown> {
  // A page piped in from a download has no extension, but says what it is.
  const format = given ?? (OPENS_PAGE.test(text) ? "html" : "text");
  if (format === "text") return text;
  if (format === "json") return parseJson(text);
  const { fromHtml, fromMarkdown } = await import("gistmark/formats");
  return format === "html" ? fromHtml(text) : fromMarkdown(text);
}

/**
 * Streams `convert` of each item in the files. A failure names its place, and goes to `onFailure`,
 * which by default reports it and lets the rest go on.
 */
export async function* convertItems<Result>(
  inputs: readonly Source[],
  convert: (value: unknown, item: Item) => Result | Promise<Result>,
  onFailure = (failure: Error) => complain(failure.message),
): AsyncGenerator<Result> {
  for (const input of inputs) {
    for await (const item of orFailure(readItems(input), onFailure)) {
      try {
        const value = item.read();
        if (value !== undefined) yield await convert(value, item);
      } catch (error) {
        onFailure(failureAt(item.place, error));
      }
    }
  }
}

async function* orFailure(items: AsyncIterable<Item>, onFailure: (failure: Error) => void) {
  try {
    yield* items;
  } catch (error) {
    onFailure(error as Error);
  }
}

export async function collect<Each>(items: AsyncIterable<Each>): Promise<Each[]> {
  const all: Each[] = [];
  for await (const item of items) all.push(item);
  return all;
}
