import { firstText, type ExtractedArticle } from "./article.js";
import { firstDate } from "./dates.js";
import { findHeadline, shownDates, withoutSiteName } from "./headline.js";
import { locateArticle } from "./locate.js";
import { readMetadata } from "./metadata.js";
import { parse } from "./parse.js";
import { joinPassages, readPassages, type Passage } from "./passages.js";
import { defaultPresentation } from "./presentation.js";

const PAGE_TAGS = /<(?:!doctype|html|body)[\s>]/i;
/** Clipboards wrap a selection in a page's tags, and mark it so. */
const SELECTION = /<!--\s*StartFragment\s*-->/;

export async function readHtml(html: string): Promise<ExtractedArticle> {
  const body = await parse(html);
  const metadata = await readMetadata(body);
  const passages = readPassages(body, defaultPresentation(body));
  const headline = findHeadline(passages, metadata);
  const date = await firstDate([...metadata.dates, ...shownDates(body, passages, headline)]);

  const found =
    PAGE_TAGS.test(html) && !SELECTION.test(html)
      ? await locateArticle(body, passages, headline)
      : passages.filter((passage) => !passage.isDebris || passage === headline);
  const isDrawnByScript = metadata.body !== null && !found.some(({ isProse }) => isProse);
  const title = metadata.titles.map((each) => withoutSiteName(each, metadata));
  return {
    text: isDrawnByScript
      ? await declaredText(metadata.body ?? "")
      : joinPassages(withoutBareLinks(found)).text,
    headline: firstText([headline?.text, ...title]),
    date,
    source: metadata.source,
    url: metadata.url,
  };
}

/** Leaves out menus and lists of other stories, unless links are all that there is. */
function withoutBareLinks(passages: readonly Passage[]): readonly Passage[] {
  if (!passages.some(({ isProse }) => isProse)) return passages;
  return passages.filter(
    ({ linked, headingLevel, text }) => linked < 1 || headingLevel || text.endsWith("."),
  );
}

/** JSON-LD gives an article's body as plain lines or as HTML. */
async function declaredText(articleBody: string): Promise<string> {
  const body = await parse(articleBody.replace(/\n/g, "<p>"));
  return joinPassages(readPassages(body, defaultPresentation(body))).text;
}
