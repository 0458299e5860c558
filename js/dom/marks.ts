/** Wraps parts of text nodes in marks, and puts the nodes back as they were. */
import type { Stretch } from "../formats/blocks.js";

const MARK_CLASS = "gistmark";
export const MARK_SELECTOR = `mark.${MARK_CLASS}`;

/**
 * `stretches` are in document order. No element moves, so links and listeners are untouched. Each
 * text node stays in its place too, holding the text before its first mark, because frameworks keep
 * references to text nodes.
 */
export function markStretches(stretches: readonly Stretch[]): {
  marks: Element[];
  clear: () => void;
} {
  const marks: Element[] = [];
  const splitOff = new Set<Node>();
  const originals = new Set<Text>();
  // From the end, so that the offsets still to be used stay true.
  for (const { node, offset, length } of stretches.toReversed()) {
    const { data, ownerDocument } = node;
    const inside = ownerDocument.createTextNode(data.slice(offset, offset + length));
    const after = ownerDocument.createTextNode(data.slice(offset + length));
    const mark = ownerDocument.createElement("mark");
    mark.className = MARK_CLASS;
    mark.append(inside);
    node.after(mark, after);
    node.deleteData(offset, data.length);
    marks.push(mark);
    splitOff.add(inside).add(after);
    originals.add(node);
  }

  function clear(): void {
    for (const mark of marks.splice(0)) mark.replaceWith(...mark.childNodes);
    // `normalize` would also merge text nodes that the page keeps apart.
    for (const node of originals) {
      for (let next = node.nextSibling; next && splitOff.has(next); next = node.nextSibling) {
        node.appendData(next.textContent ?? "");
        next.remove();
      }
    }
    originals.clear();
  }
  return { marks, clear };
}
