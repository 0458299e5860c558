/** What the markup says is not the article. Losing body text is worse than keeping a stray line. */
import { inherited, type Block } from "./blocks.js";

const DEBRIS_TAGS = /^(nav|aside|footer|dialog|menu|figcaption|button|label)$/;
const DEBRIS_ROLES =
  /^(navigation|complementary|contentinfo|banner|search|menu|menubar|toolbar|dialog|alertdialog)$/;
const COMMENTS_OR_CONSENT = /^(disqus|comments?(-|$))|-comments$|(^|-)(cookies?|consent)(-|$)/;
const DEBRIS_WORDS =
  /(^|-)(ads?|advert\w*|author-(bio|box|card|details|dropdown|info)|breadcrumbs?|byline|caption|credits?|newsletter|outbrain|promo|pull-?quote|recommended|related|share|sharing|sidebar|signup|sponsored|subscribe|taboola|toc)(-|$)/;
/** "has-sidebar" and "tag-advertising" describe the article itself. */
const DESCRIBES_ARTICLE = /(^|-)(has|with|without|no|is|tag|category|topic)-/;
const FOR_SCREEN_READERS = /(^|\s)(sr-only|visually-?hidden|screen-reader-text)(\s|$)/;
const ARTICLE_LANDMARKS = "h1, main, [role=main], [itemprop=articleBody]";

/** Debris that would spoil the text around it: listings, footnote marks, hints, struck words. */
export function isInlineDebris(element: Element): boolean {
  const classes = element.getAttribute("class") ?? "";
  switch (element.localName) {
    case "pre":
      return element.querySelector("code, span") !== null || /lang|code|highlight/.test(classes);
    case "del":
    case "s":
    case "strike":
      // Quoted without its line, it would say what the writer took back. One that holds
      // paragraphs is more likely a tag left open.
      return ![...element.children].some((child) => /^(p|div|br)$/.test(child.localName));
    case "sup":
      return element.firstElementChild?.getAttribute("href")?.includes("#") === true;
    case "a":
      return (
        /^\s*[#¶§🔗]\s*$/u.test(element.firstChild?.nodeValue ?? "") && !element.firstElementChild
      );
    default:
      // A drop cap is often shown in pieces that are hidden from screen readers, and given whole here.
      return (
        FOR_SCREEN_READERS.test(classes) &&
        element.previousElementSibling?.getAttribute("aria-hidden") !== "true"
      );
  }
}

/** An element that looks like debris. */
interface Suspect {
  element: Element;
  parent: Suspect | null;
  /** False when only a vague class name or the like gave it, and those around it, away. */
  isCertain: boolean;
  /** The characters of prose in it. */
  prose: number;
  isDebris: boolean;
}

/**
 * The blocks that lie wholly in debris. A suspect is spared if it holds the article itself, as a
 * wrapper named after its sidebar or a tag left open does.
 */
export function findDebris<Each extends Block & { isProse: boolean }>(
  root: Element,
  blocks: readonly Each[],
): Each[] {
  const suspects: Suspect[] = [];
  const suspectAround = inherited<Suspect | null>(root, null, (element, parent) => {
    const grounds = suspicion(element);
    if (!grounds) return parent;
    const isCertain = grounds === "certain" || parent?.isCertain === true;
    const suspect = { element, parent, isCertain, prose: 0, isDebris: false };
    suspects.push(suspect);
    return suspect;
  });

  let allProse = 0;
  let clearProse = 0;
  let possibleProse = 0;
  for (const { runs, isProse } of blocks) {
    for (const { node, length } of runs) {
      const suspect = suspectAround(node.parentElement);
      if (!isProse) continue;
      allProse += length;
      if (!suspect?.isCertain) possibleProse += length;
      if (suspect) suspect.prose += length;
      else clearProse += length;
    }
  }
  // A suspect always comes after the one around it.
  for (const { parent, prose } of suspects.toReversed()) if (parent) parent.prose += prose;
  // An article may also be in many parts of one class, none of which holds much.
  const proseOfClass = new Map<string, number>();
  for (const { element, prose, isCertain } of suspects) {
    const { className } = element;
    if (className && !isCertain)
      proseOfClass.set(className, (proseOfClass.get(className) ?? 0) + prose);
  }
  for (const suspect of suspects) {
    const { element, parent, isCertain } = suspect;
    const prose = (isCertain ? undefined : proseOfClass.get(element.className)) ?? suspect.prose;
    const holdsArticle =
      prose > clearProse &&
      ((isCertain ? prose === allProse : prose > possibleProse / 2) ||
        element.matches(ARTICLE_LANDMARKS) ||
        element.querySelector(ARTICLE_LANDMARKS) !== null);
    suspect.isDebris = parent?.isDebris === true || !holdsArticle;
  }
  return blocks.filter(({ runs }) =>
    runs.every(({ node }) => suspectAround(node.parentElement)?.isDebris),
  );
}

function suspicion(element: Element): "certain" | "likely" | null {
  const attribute = (name: string) => element.getAttribute(name) ?? "";
  if (DEBRIS_TAGS.test(element.localName) || DEBRIS_ROLES.test(attribute("role"))) return "certain";
  if (/^(html|body|main|h1)$/.test(element.localName)) return null;
  const names = attribute("class")
    .replace(/([a-z])([A-Z])|_/g, "$1-$2")
    .toLowerCase()
    .split(/\s+/)
    .filter((name) => !DESCRIBES_ARTICLE.test(name));
  // An id is often made from a heading, such as "related-work", so only one word counts.
  if (/^[a-z]+$/.test(attribute("id"))) names.push(attribute("id"));
  if (names.some((name) => COMMENTS_OR_CONSENT.test(name))) return "certain";
  const isLikely =
    attribute("aria-hidden") === "true" || names.some((name) => DEBRIS_WORDS.test(name));
  return isLikely ? "likely" : null;
}
