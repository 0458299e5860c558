/** Finds the headline and the date that a page shows. */
import { firstText } from "./article.js";
import type { Metadata } from "./metadata.js";
import type { Passage } from "./passages.js";

const SEPARATOR = / (?:[|·•»–—-]|::) /g;
const SITE_NAME_WORDS = 4;
/** How many passages from the headline a date may stand. */
const DATE_REACH = { above: 2, below: 8 };

const comparable = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

/** The passage that is the headline. A page's first heading is often the site's name instead. */
export function findHeadline(
  passages: readonly Passage[],
  metadata: Metadata,
): Passage | undefined {
  const titles = metadata.titles.map((title) => comparable(withoutSiteName(title, metadata)));
  const wholeTitles = metadata.titles.map(comparable);
  const headings = passages.filter(({ headingLevel }) => headingLevel);
  const isSiteName = (name: string) =>
    name === comparable(metadata.source ?? "") ||
    wholeTitles.some((whole, n) => whole.replace(titles[n] ?? "", "") === name);
  const named = headings.filter(({ text }) => !isSiteName(comparable(text)));

  const declared = named.filter(({ text }) =>
    [...titles, ...wholeTitles].includes(comparable(text)),
  );
  const topLevel = named.filter(
    (each) => each.headingLevel === 1 && !each.isDebris && !each.linked,
  );
  const firstProse = passages.findIndex(({ isProse, isDebris }) => isProse && !isDebris);
  const aboveProse = new Set(passages.slice(0, Math.max(firstProse, 0)));
  const opening = passages.find(({ isDebris }) => !isDebris);
  const isUntitled = titles.length === 0;
  return (
    declared.find(({ headingLevel }) => headingLevel === 1) ??
    topLevel.findLast((heading) => aboveProse.has(heading)) ??
    declared.find(({ isDebris }) => !isDebris) ??
    (topLevel.length === 1 ? topLevel[0] : undefined) ??
    (isUntitled && opening?.headingLevel ? opening : undefined)
  );
}

/** "Bridge shut | Velmouth Courier" is "Bridge shut". */
export function withoutSiteName(title: string, { source }: Metadata): string {
  const separators = [...title.matchAll(SEPARATOR)];
  const [first, last] = [separators[0], separators.at(-1)];
  if (!first || !last) return title;
  const [head, afterHead] = [
    title.slice(0, first.index),
    title.slice(first.index + first[0].length),
  ];
  const [beforeTail, tail] = [title.slice(0, last.index), title.slice(last.index + last[0].length)];
  if (source && comparable(head) === comparable(source)) return afterHead;
  if (source && comparable(tail) === comparable(source)) return beforeTail;
  if (looksLikeName(tail) && !(looksLikeName(head) && tail.length > beforeTail.length)) {
    return beforeTail;
  }
  return looksLikeName(head) && first[0] === " | " ? afterHead : title;
}

function looksLikeName(text: string): boolean {
  const words = text.split(" ");
  const isCapitalized = words.every((word) => !/^\p{Ll}/u.test(word) || /^(of|the)$|\./.test(word));
  return words.length <= SITE_NAME_WORDS && isCapitalized;
}

/** Dates in the markup near the headline, best first. One within a sentence dates an event. */
export function shownDates(
  root: Element,
  passages: readonly Passage[],
  headline: Passage | undefined,
): (string | null)[] {
  const top = headline ? passages.indexOf(headline) : 0;
  const below = passages.slice(top, top + DATE_REACH.below);
  const above = passages.slice(Math.max(0, top - DATE_REACH.above), top);
  const near = [...below, ...above]
    .filter(({ isProse, text }) => !isProse || /^(published|posted|by)\b/i.test(text))
    .flatMap(({ runs }) => runs.map(({ node }) => node.parentElement?.closest("time")));
  const times = [
    root.querySelector("[itemprop~=datePublished], time[pubdate]"),
    ...near,
    // One that a script was to fill in has no text, and so is in no passage.
    headline?.element.parentElement?.querySelector("time[datetime]:empty"),
    (headline?.element.closest("article") ?? root).querySelector("header time, footer time"),
  ].filter((time): time is Element => Boolean(time && !time.closest("nav, aside")));
  const isUpdate = (time: Element) =>
    /updated|modified/i.test(
      [time.className, time.getAttribute("itemprop"), time.previousSibling?.textContent].join(),
    ) && !/published/i.test(time.className);
  return [...times.filter((time) => !isUpdate(time)), ...times.filter(isUpdate)].map((time) =>
    firstText([time.getAttribute("datetime"), time.getAttribute("content"), time.textContent]),
  );
}
