/** `gistmark/dom`: marks the key sentences of a live element. */
import { GistmarkError, summarize, type SummarizeOptions, type Summary } from "gistmark";
import { describe } from "../checks/shape.js";
import { markStretches, MARK_SELECTOR } from "./marks.js";
import { readElement } from "./reading.js";

export interface Highlight {
  summary: Summary;
  /** The element's text as it was read. The summary's offsets index this. */
  text: string;
  /** Takes the marks out again. Calling it twice does no harm. */
  clear(this: void): void;
}

interface Call {
  order: number;
  clear(): void;
}

const callOfMark = new WeakMap<Element, Call>();
let callsMade = 0;

/**
 * Summarizes what a reader sees in `element`, and wraps the chosen sentences in
 * `<mark class="gistmark">`. It replaces any earlier highlight that has marks in the element.
 */
export async function highlight(element: Element, options?: SummarizeOptions): Promise<Highlight> {
  checkElement(element);
  const order = ++callsMade;
  for (let reading = readElement(element); ;) {
    const { text } = reading;
    const summary = await summarize(text, options);

    const others = [...element.querySelectorAll(MARK_SELECTOR)].map((mark) => callOfMark.get(mark));
    // A later call finishes first when this one had to wait for a pack.
    if (others.some((other) => other && other.order > order)) return { summary, text, clear() {} };
    for (const other of others) other?.clear();

    // The page may have changed while the engine loaded.
    reading = readElement(element);
    if (reading.text !== text) continue;
    const { marks, clear } = markStretches(reading.stretchesOf(summary.sentences));
    for (const mark of marks) callOfMark.set(mark, { order, clear });
    return { summary, text, clear };
  }
}

function checkElement(element: unknown): void {
  // `instanceof` would refuse an element of another frame.
  if ((element as Partial<Node> | null | undefined)?.nodeType === 1) return;
  throw new GistmarkError(
    "INVALID_INPUT",
    `highlight takes an element, but got ${describe(element)}. Pass one such as document.body.`,
  );
}
