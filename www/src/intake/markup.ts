/** HTML and Markdown become plain articles. Their readers load on first use. */
import type { NewClipping } from "../story/model.js";

export type Markup = "html" | "markdown";

const HTML_START =
  /^\s*<(!doctype html|!--|\?xml|(html|head|body|meta|article|main|section|div|h1|p)[\s>])/i;
const MARKDOWN_SIGN = /^---\r?\n\w+:|(^|\n)#{1,6} \S|\]\(https?:/;

/** For text that comes with no file name to say what it is. */
export function markupOf(text: string): Markup | null {
  if (HTML_START.test(text)) return "html";
  return MARKDOWN_SIGN.test(text) ? "markdown" : null;
}

export async function fromMarkup(markup: Markup, content: string): Promise<NewClipping> {
  const { fromHtml, fromMarkdown } = await import("gistmark/formats");
  const found = await (markup === "html" ? fromHtml(content) : fromMarkdown(content));
  return {
    text: found.text,
    headline: found.headline ?? undefined,
    date: found.date ?? undefined,
    source: found.source ?? undefined,
    url: found.url ?? undefined,
  };
}
