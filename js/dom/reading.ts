/** A live element as text, with the way back from that text to its nodes. */
import type { Presentation, Run, Stretch } from "../formats/blocks.js";
import { joinPassages, readPassages } from "../formats/passages.js";
import { defaultPresentation } from "../formats/presentation.js";

interface Span {
  start: number;
  end: number;
}

export interface Reading {
  text: string;
  /** Where these spans of the text stand in the page: one stretch per span and text node. */
  stretchesOf(spans: readonly Span[]): Stretch[];
}

export function readElement(root: Element): Reading {
  const passages = readPassages(root, livePresentation(root)).filter((each) => !each.isDebris);
  const { text, starts } = joinPassages(passages);
  return {
    text,
    stretchesOf(spans) {
      const runs = passages.flatMap((passage, index) =>
        passage.runs.map((run) => ({ ...run, start: run.start + (starts[index] ?? 0) })),
      );
      let next = 0;
      return spans
        .toSorted((a, b) => a.start - b.start)
        .flatMap((span) => {
          while (endOf(runs[next]) <= span.start) next++;
          let last = next;
          while (endOf(runs[last]) < span.end) last++;
          return stretchesWithin(span, runs.slice(next, last + 1));
        });
    },
  };
}

const endOf = (run: Run | undefined) => (run ? run.start + run.length : Infinity);

function stretchesWithin(span: Span, runs: readonly Run[]): Stretch[] {
  const stretches: Stretch[] = [];
  const add = ({ node, offset, length }: Stretch) => {
    const last = stretches.at(-1);
    if (last?.node === node) last.length = offset + length - last.offset;
    else if (length > 0) stretches.push({ node, offset, length });
  };
  for (const run of runs) {
    if (run.space && stretches.length > 0) add(run.space);
    const start = Math.max(span.start, run.start);
    const end = Math.min(span.end, endOf(run));
    add({ node: run.node, offset: run.offset + start - run.start, length: end - start });
  }
  return stretches;
}

/** The page's style sheets decide, and the tags alone for an element that is in no page. */
function livePresentation(root: Element): Presentation {
  const byTags = defaultPresentation(root);
  const view = root.ownerDocument.defaultView;
  if (!root.isConnected || !view?.getComputedStyle) return byTags;
  return {
    layoutOf(element) {
      const { display, visibility, contentVisibility, float } = view.getComputedStyle(element);
      const isFolded = element.matches("details:not([open]) > :not(summary)");
      if (
        display === "none" ||
        visibility === "hidden" ||
        contentVisibility === "hidden" ||
        isFolded
      ) {
        return "none";
      }
      // A floated drop cap is laid out as a block, but is still the first letter of its word.
      if (float !== "none" || display === "contents") return byTags.layoutOf(element);
      return /^(inline|ruby|math)/.test(display) ? "inline" : "block";
    },
    keepsLineEnds: (element) => /^(pre|break)/.test(view.getComputedStyle(element).whiteSpace),
  };
}
