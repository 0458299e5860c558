/** Tells what each block of a page is, and sets blocks end to end as text for the engine. */
import { inherited, readBlocks, type Block, type Presentation, type Run } from "./blocks.js";
import { findDebris, isInlineDebris } from "./debris.js";

export interface Passage extends Block {
  /** 1 to 6 for a heading. */
  headingLevel: number | null;
  /** The share of its text that lies in links. */
  linked: number;
  /** Whether it reads as sentences, and not as a label or a list of links. */
  isProse: boolean;
  /** Part of a menu, caption, advert, comment thread or the like. */
  isDebris: boolean;
}

const SENTENCE_END = /[.!?…。！？।؟]["'”’»)\]」』\s]{0,4}$/;
/** Past this many characters, a block is prose with or without punctuation. */
const LONG_BLOCK = 160;
/** A link with more characters than this is a tag that was left open. */
const LONGEST_LINK = 500;
/** The most words in a line that looks like a heading: above prose, and anywhere else. */
const HEADING_WORDS = 10;
const LABEL_WORDS = 4;

export function readPassages(root: Element, presentation: Presentation): Passage[] {
  const blocks = readBlocks(root, {
    ...presentation,
    layoutOf: (element) => (isInlineDebris(element) ? "none" : presentation.layoutOf(element)),
  });
  const isLinked = linkTest(root, blocks);
  const passages = blocks.map((block): Passage => {
    const { text, runs } = block;
    const linked = totalLength(runs.filter(isLinked)) / totalLength(runs);
    const headingLevel = headingLevelOf(block);
    const isProse = !headingLevel && linked < 0.8 && (endsSentence(text) || isLong(text));
    return { ...block, headingLevel, linked, isProse, isDebris: false };
  });
  for (const passage of findDebris(root, passages)) passage.isDebris = true;
  return passages;
}

function linkTest(root: Element, blocks: readonly Block[]): (run: Run) => boolean {
  const linkAround = inherited<Element | null>(root, null, (element, outer) =>
    element.localName === "a" && element.hasAttribute("href") ? element : outer,
  );
  const lengths = new Map<Element | null, number>();
  for (const { node, length } of blocks.flatMap(({ runs }) => runs)) {
    const link = linkAround(node.parentElement);
    if (link) lengths.set(link, (lengths.get(link) ?? 0) + length);
  }
  return ({ node }) => (lengths.get(linkAround(node.parentElement)) ?? Infinity) <= LONGEST_LINK;
}

/** The passages with a blank line between them, and where each one starts in that text. */
export function joinPassages(passages: readonly Passage[]): { text: string; starts: number[] } {
  const hasProse = passages.some(({ isProse }) => isProse);
  let text = "";
  const starts = passages.map((passage, index) => {
    text += (text && "\n\n") + marker(passages, index, hasProse);
    const start = text.length;
    text += passage.text;
    return start;
  });
  return { text, starts };
}

/**
 * The engine tells headings from their looks: short, unpunctuated, and above prose. Any other
 * heading needs a mark to stay out of summaries, and a list item needs one to stay in.
 */
function marker(passages: readonly Passage[], index: number, hasProse: boolean): string {
  const { headingLevel, text, element } = passages[index] as Passage;
  if (headingLevel) {
    const leadsOn = index === 0 || passages[index + 1]?.isProse;
    const isShort = text.split(" ").length <= (leadsOn ? HEADING_WORDS : LABEL_WORDS);
    const isIntroduced = passages[index - 1]?.text.endsWith(":");
    return isShort && !endsSentence(text) && !isIntroduced ? "" : `${"#".repeat(headingLevel)} `;
  }
  const isItem = element.localName === "li" || element.parentElement?.localName === "li";
  return isItem && hasProse && !endsSentence(text) ? "• " : "";
}

function headingLevelOf({ element, text }: Block): number | null {
  // A whole paragraph in a heading tag is there for its looks, or because a tag was left open.
  if (isLong(text) && endsSentence(text)) return null;
  const level = [element, element.parentElement]
    .map((each) => /^h([1-6])$/.exec(each?.localName ?? "")?.[1])
    .find(Boolean);
  if (level) return Number(level);
  return element.getAttribute("role") === "heading" ? 2 : null;
}

const isLong = (text: string) => text.length > LONG_BLOCK;
const endsSentence = (text: string) => SENTENCE_END.test(text.slice(-5));
const totalLength = (runs: Run[]) => runs.reduce((sum, { length }) => sum + length, 0);
