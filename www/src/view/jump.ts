/** Moving between the summary and the articles. */
import { result } from "../results/result.js";
import type { Place } from "./viewing.js";

export const articleElementId = (id: string) => `article-${id}`;
export const sentenceElementId = (id: string, start: number) => `sentence-${id}-${start}`;

/** The sentence at a place, with its neighbours. */
export function locate({ id, offset }: Place) {
  const sentences = result.value?.readings.get(id)?.analysis.sentences ?? [];
  const index = sentences.findIndex(({ end }) => offset < end);
  return { sentence: sentences[index], before: sentences[index - 1], after: sentences[index + 1] };
}

export function elementAt(place: Place): HTMLElement | null {
  const { sentence } = locate(place);
  const element = sentence && document.getElementById(sentenceElementId(place.id, sentence.start));
  return element ?? document.getElementById(articleElementId(place.id));
}

export function reveal(element: HTMLElement | null, block: ScrollLogicalPosition = "center") {
  const fold = element?.closest("details");
  if (fold) fold.open = true;
  const scroll = () => element?.scrollIntoView({ block });
  scroll();
  // Far-off cards have a guessed height until they are drawn, which may move the target.
  requestAnimationFrame(() => requestAnimationFrame(scroll));
}

export function goTo(element: HTMLElement | null, block?: ScrollLogicalPosition) {
  if (!element) return;
  reveal(element, block);
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}
