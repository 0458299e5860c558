/**
 * `gistmark/formats`: articles from HTML and Markdown. No script runs, and nothing is fetched.
 * Each library is imported when a source first needs it.
 */
import { GistmarkError } from "gistmark";
import { describe } from "../checks/shape.js";
import type { ExtractedArticle } from "./article.js";
import { readHtml } from "./html.js";
import { readMarkdown } from "./markdown.js";

export type { ExtractedArticle };

const MAX_LENGTH = 20_000_000;

/** Finds the article in a whole page, or reads all of a fragment such as copied rich text. */
export async function fromHtml(html: string): Promise<ExtractedArticle> {
  return readHtml(checked(html, "fromHtml"));
}

/** Reads Markdown and its front matter, and leaves out code blocks and markup. */
export async function fromMarkdown(markdown: string): Promise<ExtractedArticle> {
  return readMarkdown(checked(markdown, "fromMarkdown"));
}

function checked(source: unknown, caller: string): string {
  if (typeof source !== "string") {
    throw new GistmarkError(
      "INVALID_INPUT",
      `${caller} takes a string, but got ${describe(source)}. Pass the source as text.`,
    );
  }
  if (source.length > MAX_LENGTH) {
    throw new GistmarkError(
      "INPUT_TOO_LARGE",
      `${caller} got ${source.length} characters, and reads at most ${MAX_LENGTH}. Split the source.`,
    );
  }
  return source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}
