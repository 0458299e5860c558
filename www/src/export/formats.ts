/** The summary as text to take away. */
import type { ArticleDetails, Summary } from "gistmark";
import { citation, oneLine, webAddress } from "../wording.js";

/** Escapes whatever Markdown would read as markup, a bare link included. */
export function escapeMarkdown(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]<>&~|$@#]|:(?=\S)|(?<=www)\.|^[-+=]/gi, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");
}

function markdownSource(article: ArticleDetails): string {
  const label = escapeMarkdown(citation(article));
  const address = webAddress(article.url)?.href.replace(/[\\()&]/g, "\\$&");
  return address ? `[${label}](${address})` : label;
}

export function asMarkdown({ sentences, articles }: Summary): string {
  const line = ({ text, article }: Summary["sentences"][number]) =>
    `- ${escapeMarkdown(text)} (${markdownSource(articles[article]!)})\n`;
  return sentences.map(line).join("");
}

export const asJson = (summary: Summary) =>
  `${JSON.stringify({ ...summary, candidates: undefined }, null, 2)}\n`;
