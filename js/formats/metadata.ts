/** What a page declares about itself, in JSON-LD and in meta tags. */
import { firstText, firstWebAddress } from "./article.js";
import { parse } from "./parse.js";

export interface Metadata {
  /** Best first. They may carry the site's name. */
  titles: string[];
  /** Best first, as written. */
  dates: unknown[];
  source: string | null;
  url: string | null;
  /** The article's text, which some pages give only here and draw with a script. */
  body: string | null;
}

type Json = Record<string, unknown>;

const DATE_NAMES = `article:published_time og:article:published_time og:published_time datepublished
  parsely-pub-date citation_publication_date citation_date dcterms.issued dc.date.issued pubdate
  pub_date publishdate publish-date publish_date sailthru.date dcterms.date dc.date date`.split(
  /\s+/,
);

export async function readMetadata(root: Element): Promise<Metadata> {
  const meta = metaTags(root);
  const linked = linkedArticle(root);
  const title = [...root.querySelectorAll("title")].find((each) => !each.closest("svg"));
  const titles = [
    await withoutMarkup(linked.headline),
    meta.get("og:title"),
    meta.get("twitter:title"),
    title?.textContent,
  ];
  const canonical = root.querySelector("link[rel=canonical]")?.getAttribute("href");
  return {
    titles: titles.flatMap((each) => firstText([each]) ?? []),
    dates: [linked.datePublished, ...DATE_NAMES.map((name) => meta.get(name))],
    source: firstText([
      meta.get("og:site_name"),
      await withoutMarkup(objects(linked.publisher)[0]?.name),
    ]),
    url: firstWebAddress([canonical, meta.get("og:url"), linked.url]),
    body: typeof linked.articleBody === "string" ? linked.articleBody : null,
  };
}

/** The first content given under each name. */
function metaTags(root: Element): Map<string, string> {
  const contents = new Map<string, string>();
  for (const tag of root.querySelectorAll("meta[content]")) {
    for (const attribute of ["property", "name", "itemprop"]) {
      const name = tag.getAttribute(attribute)?.toLowerCase();
      if (name && !contents.has(name)) contents.set(name, tag.getAttribute("content") ?? "");
    }
  }
  return contents;
}

/** The first schema.org article, or failing that the page's date alone. */
function linkedArticle(root: Element): Json {
  const items = [...root.querySelectorAll("script[type^='application/ld+json']")]
    .flatMap((script) => objects(parseJson(script.textContent)))
    .flatMap((item) => [item, ...objects(item["@graph"]), ...objects(item.mainEntity)]);
  const ofType = (type: RegExp) =>
    items.find((item) => type.test(JSON.stringify(item["@type"] ?? "")));
  return ofType(/Article|Posting|Report/) ?? { datePublished: ofType(/WebPage/)?.datePublished };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Broken JSON-LD is common, and the meta tags say the same.
    return null;
  }
}

function objects(value: unknown): Json[] {
  return [value].flat().filter((each): each is Json => typeof each === "object" && each !== null);
}

/** Publishers leave tags and character references in JSON-LD strings. */
async function withoutMarkup(value: unknown): Promise<string | null> {
  if (typeof value !== "string") return null;
  return /[&<]/.test(value) ? (await parse(value)).textContent : value;
}
