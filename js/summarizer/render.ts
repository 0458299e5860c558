/** A summary as the list or paragraph that was asked for. */
import type { Summary } from "gistmark";
import type { Settings } from "./options.js";

const BULLETS = { short: 3, medium: 5, long: 7 };
const SENTENCES = { short: 1, medium: 3, long: 5 };

export function sentenceBudget({ type, length }: Settings): number {
  return (type === "key-points" ? BULLETS : SENTENCES)[length];
}

/** Pieces that join into the whole result: one for each bullet, or one for the paragraph. */
export function renderChunks(summary: Summary, { type, format }: Settings): string[] {
  const isMarkdown = format === "markdown";
  const literal = isMarkdown ? escapeMarkdown : (text: string) => text;
  if (type !== "key-points") return summary.text ? [literal(summary.text)] : [];
  return summary.sentences.map(({ text }, index) => {
    const point = literal(onOneLine(text, summary.text));
    return `${index > 0 ? "\n" : ""}${isMarkdown ? "-" : "•"} ${point}`;
  });
}

/** The engine knows which hyphens only broke a word at a line's end, and `prose` shows its choice. */
function onOneLine(sentence: string, prose: string): string {
  return sentence
    .replace(/(\p{L}{1,30})[-\u00AD][ \t]*[\r\n]\s*(\p{L}+)/gu, (broken, head, tail) => {
      const forms = [`${head}${tail}`, `${head}-${tail}`];
      return forms.find((form) => prose.includes(form)) ?? broken;
    })
    .replace(/\s+/g, " ");
}

/** The input is text, so nothing in it may become a link, an image or a tag when rendered. */
function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\`*_[\]<~]|&(?=#?\w+;)|^[#>+-]/g, "\\$&")
    .replace(/^(\d+)([.)] )/, "$1\\$2");
}
