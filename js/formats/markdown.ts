import type { MarkdownIt } from "markdown-it";
import { firstText, firstWebAddress, type ExtractedArticle } from "./article.js";
import { firstDate } from "./dates.js";
import { splitFrontMatter } from "./front-matter.js";
import { parse } from "./parse.js";
import { joinPassages, readPassages } from "./passages.js";
import { defaultPresentation } from "./presentation.js";

const DATE_FIELDS = ["date", "pubdate", "publishdate", "published_at", "published"];

/** Markup that site generators and note-taking apps add to CommonMark, and what each piece becomes. */
const EXTENSIONS: [RegExp, string][] = [
  [/^\{(?:%|\{[<%]) *(?:end|\/)?highlight\b.*$/gm, "~~~"], // Liquid and Hugo code listings
  [/^\$\$[ \t]*$/gm, "~~~"], // displayed formulas
  [/\{%[^{}\n]*%\}|\{\{[<%][^{}\n]*[>%]\}\}/g, ""], // their other tags
  [/!\[\[[^[\]\n]*\]\]/g, ""], // embedded notes and images
  [/(?<![\w\]])\[\[(?:[^[\]|\n]*\|)?(\p{L}[^[\]|\n]*)\]\](?![([])/gu, "$1"], // wiki links
  [/(?<![\w=])==(?=\S)([^=\n]*[^\s=])==(?![\w=])/g, "$1"], // highlights
  [/^import (?:[^\n"']* from )?["'][^\n"']+["'];?$|^export (?:const|default) .*$/gm, ""], // MDX
  [/^:::.*$|^> ?\[![A-Z]+\][ \t]*$/gm, ""], // call-outs
  [/\[\^[\w-]+\]:?/g, ""], // footnote marks
  [/\{#[\w-]+\}[ \t]*$/gm, ""], // heading ids
  [/^([ \t]*[-*+] )\[[ xX]\] /gm, "$1"], // task boxes
];

const CODE_SPAN = /`[^`\n]+`/g;

let renderer: MarkdownIt | undefined;

/** Markdown may hold any HTML, so it is rendered and then read as HTML is. */
export async function readMarkdown(markdown: string): Promise<ExtractedArticle> {
  const { fields, body } = await splitFrontMatter(markdown);
  renderer ??= new (await import("markdown-it")).default({ html: true });
  const root = await parse(renderer.render(toCommonMark(body)));
  const passages = readPassages(root, defaultPresentation(root)).filter((each) => !each.isDebris);
  const [opening] = passages;
  const values = (...names: string[]) => names.map((name) => fields.get(name));
  return {
    text: joinPassages(passages).text,
    headline: firstText([...values("title", "headline"), opening?.headingLevel && opening.text]),
    date: await firstDate(values(...DATE_FIELDS)),
    source: firstText(values("source")),
    url: firstWebAddress(values("url", "canonical_url", "source")),
  };
}

/** Inline code may quote any markup, so NULs, which CommonMark forbids, break that up meanwhile. */
function toCommonMark(markdown: string): string {
  const guarded = markdown
    .replaceAll("\0", "\uFFFD")
    .replace(CODE_SPAN, (code) => code.replace(/[[{=]/g, "$&\0"));
  return EXTENSIONS.reduce((text, [markup, by]) => text.replace(markup, by), guarded).replaceAll(
    "\0",
    "",
  );
}
