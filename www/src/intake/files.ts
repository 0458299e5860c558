import { dismiss, messageOf, tell, warn } from "../notices.js";
import type { NewClipping } from "../story/model.js";
import { addClippings } from "../story/state.js";
import { counted } from "../wording.js";
import { fromMarkup, markupOf, type Markup } from "./markup.js";

const MOST_MEGABYTES = 20;
const DOCUMENT = /\.(pdf|docx?|odt|rtf|pages|epub|mht|mhtml|webarchive)$/i;
const NOT_TEXT = "It is not text in UTF-8 or UTF-16. If it is an article, save it as UTF-8.";

function decode(bytes: Uint8Array): string {
  const mark = (bytes[0]! << 8) | bytes[1]!;
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(NOT_TEXT);
  }
}

function markupIn(name: string, text: string): Markup | null {
  if (/\.(md|markdown)$/i.test(name)) return "markdown";
  // Markdown is not guessed at: it would take a text file's indented paragraphs for code.
  return /\.x?html?$/i.test(name) || markupOf(text) === "html" ? "html" : null;
}

async function readFile(file: File): Promise<NewClipping> {
  if (DOCUMENT.test(file.name)) {
    throw new Error("This kind of document cannot be read. Open it, copy its text and paste that.");
  }
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`It is over ${MOST_MEGABYTES} MB.`);
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\0")) throw new Error(NOT_TEXT);
  const markup = markupIn(file.name, text);
  const clipping = markup ? await fromMarkup(markup, text) : { text };
  if (!clipping.text.trim()) throw new Error("It holds no text.");
  return clipping;
}

/** Adds each file that can be read, and names the others. */
export async function addFiles(files: readonly File[]) {
  if (files.length === 0) return;
  tell(`Reading ${counted(files.length, "file")}…`);
  const added: NewClipping[] = [];
  const refusals: string[] = [];
  for (const file of files) {
    try {
      added.push(await readFile(file));
    } catch (error) {
      refusals.push(`${file.name} was not added. ${messageOf(error)}`);
    }
  }
  addClippings(added);
  tell(`${counted(added.length, "article")} added.`);
  if (refusals.length > 0) warn("files", refusals.join("\n"));
  else dismiss("files");
}
