/** Picks the article's passages out of a whole page. */
import { inherited } from "./blocks.js";
import type { Passage } from "./passages.js";

/** Readability's time grows faster than the page. Past these, all but the debris is kept. */
const MAX_ELEMENTS = 20_000;
const MAX_DEPTH = 120;
/** With less text than this, Readability tries again and lets more in. */
const SHORTEST_ARTICLE = 200;
/** The fewest characters in a paragraph, as against a notice or a credit. */
const PARAGRAPH = 60;
const ARTICLE = "article, [itemprop=articleBody], .article, .entry-content";
const INDEX = "data-gistmark-passage";

/**
 * Readability finds the heart of the article. It can miss an opening paragraph, a list, or the
 * part after an advert, so its choice is widened to the prose that plainly belongs with it.
 * The tree is left in pieces.
 */
export async function locateArticle(
  body: HTMLElement,
  passages: readonly Passage[],
  headline: Passage | undefined,
): Promise<Passage[]> {
  const kept = passages.filter((passage) => !passage.isDebris || passage === headline);
  if (!isManageable(body, kept)) return kept;
  const articleAround = inherited<Element | null>(
    body,
    null,
    (element, outer) => outer ?? (element.matches(ARTICLE) ? element : null),
  );
  const homes = kept.map(({ element }) => [articleAround(element), containerName(element)]);

  const chosen = await readabilityChoice(body, passages, kept);
  const isCore = kept.map((passage, index) => passage.isProse && chosen.has(index));
  if (!isCore.includes(true)) return kept;
  const coreHomes = new Set(homes.filter((_, index) => isCore[index]).flat());
  const belongs = kept.map(
    ({ isProse }, index) =>
      chosen.has(index) || (isProse && homes[index]?.some((home) => home && coreHomes.has(home))),
  );

  const first = runOn(passages, kept, belongs.indexOf(true), -1);
  const end = runOn(passages, kept, belongs.lastIndexOf(true), 1);
  // The article starts at its headline, unless most of it stands above that.
  const top = headline ? kept.indexOf(headline) : -1;
  const core = isCore.flatMap((is, index) => (is ? [index] : []));
  const start = top >= 0 && top < (core[core.length >> 1] ?? 0) ? top : first;
  return kept.filter((passage, index) => {
    if (index < start || index > end) return false;
    if (chosen.has(index) || passage.isProse || passage === headline) return true;
    return index > first && /^(h\d|li|t[dh]|d[td])$/.test(passage.element.localName);
  });
}

/** Moves an index of `kept` up or down, over the paragraphs that have nothing else between them. */
function runOn(passages: readonly Passage[], kept: Passage[], index: number, step: 1 | -1): number {
  const isParagraph = (each: Passage | undefined) =>
    each?.isProse && !each.isDebris && each.text.length >= PARAGRAPH;
  let next = passages.indexOf(kept[index] as Passage) + step;
  for (; isParagraph(passages[next]); next += step) index += step;
  return index;
}

/** Pages that split an article around adverts give each part the same class. */
function containerName({ parentElement }: Element): string | null {
  const classes = parentElement?.getAttribute("class");
  return classes && /article|body|story|text|entry|post/i.test(classes) ? classes : null;
}

function isManageable(body: HTMLElement, passages: readonly Passage[]): boolean {
  const depthOf = inherited(body, 0, (_, depth) => depth + 1);
  const elements = [...body.querySelectorAll("*")];
  return (
    elements.length + passages.length <= MAX_ELEMENTS &&
    elements.every((element) => depthOf(element) <= MAX_DEPTH)
  );
}

/** The indices in `kept` that Readability takes. It rebuilds the tree, so each gets a label. */
async function readabilityChoice(
  body: HTMLElement,
  passages: readonly Passage[],
  kept: readonly Passage[],
): Promise<Set<number>> {
  // It is CommonJS, whose named exports not every bundler offers to `import()`.
  const { Readability } = (await import("@mozilla/readability")).default;
  for (const { runs, isDebris } of passages) {
    if (isDebris) for (const { node } of runs) node.data = "";
  }
  for (const [index, { runs }] of kept.entries()) {
    const label = body.ownerDocument.createElement("span");
    label.setAttribute(INDEX, String(index));
    runs[0]?.node.before(label);
  }
  const article = new Readability(body.ownerDocument, {
    charThreshold: SHORTEST_ARTICLE,
    disableJSONLD: true,
    serializer: (node) => [...(node as Element).querySelectorAll(`[${INDEX}]`)],
  }).parse();
  return new Set(article?.content?.map((label) => Number(label.getAttribute(INDEX))));
}
