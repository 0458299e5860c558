/** Reads a tree, parsed or live, as the blocks of text that a reader sees. */

/** How an element's content is set: not at all, within the line, or apart from its neighbours. */
export type Layout = "none" | "inline" | "block";

export interface Presentation {
  layoutOf(element: Element): Layout;
  /** Whether the line ends in this element's own text are shown. */
  keepsLineEnds(element: Element): boolean;
}

export interface Block {
  /** The nearest element around the text that is not inline. */
  element: Element;
  /** With white space folded as a browser folds it. */
  text: string;
  runs: Run[];
}

/** Part of a text node. */
export interface Stretch {
  node: Text;
  offset: number;
  length: number;
}

/** A stretch that stands unchanged in its block's text, from `start`. */
export interface Run extends Stretch {
  start: number;
  /** The white space after the run before, which the block's text folds. */
  space: Stretch | undefined;
}

const ELEMENT_NODE = 1;
const TEXT_NODE = 3;
const FOLDED_SPACE = /[ \t\n\f\r]{2,}|[\t\n\f\r]|^ | $/g;

/** Elements whose content is never prose, however they are styled. */
const NOT_TEXT = new Set(
  `script style template noscript noembed noframes title svg canvas iframe object video audio
  select datalist textarea rt rp annotation annotation-xml`.split(/\s+/),
);

/** The blocks under `root`, in order. It does not recurse, so no nesting overflows the stack. */
export function readBlocks(root: Element, presentation: Presentation): Block[] {
  const writer = new BlockWriter();
  const open = [{ next: root.firstChild, parent: root, block: root }];
  for (let level = open.at(-1); level; level = open.at(-1)) {
    const node = level.next;
    if (!node) {
      if (level.parent === level.block) writer.endBlock();
      open.pop();
      continue;
    }
    level.next = node.nextSibling;
    if (node.nodeType === TEXT_NODE) {
      writer.addText(node as Text, level.block, presentation.keepsLineEnds(level.parent));
    } else if (node.nodeType === ELEMENT_NODE) {
      const element = node as Element;
      const layout = NOT_TEXT.has(element.localName) ? "none" : presentation.layoutOf(element);
      if (layout === "none") continue;
      if (layout === "block") writer.endBlock();
      if (element.localName === "br") writer.addLineEnd();
      const block = layout === "block" ? element : level.block;
      open.push({ next: element.firstChild, parent: element, block });
    }
  }
  return writer.blocks.filter(({ text }) => /[^\s\u200B\uFEFF]/.test(text));
}

class BlockWriter {
  readonly blocks: Block[] = [];
  #current: Block | undefined;
  /** What will separate the next run from the last. */
  #gap: "" | " " | "\n" = "";
  #space: Stretch | undefined;

  endBlock(): void {
    this.#current = undefined;
  }

  addLineEnd(): void {
    if (this.#gap === "\n") this.endBlock();
    this.#gap = "\n";
  }

  addText(node: Text, element: Element, keepsLineEnds: boolean): void {
    const { data } = node;
    let offset = 0;
    for (const { 0: space, index } of data.matchAll(FOLDED_SPACE)) {
      this.#addRun(node, element, offset, index);
      offset = index + space.length;
      this.#gap ||= " ";
      this.#space ??= { node, offset: index, length: space.length };
      if (keepsLineEnds) space.match(/\n/g)?.forEach(() => this.addLineEnd());
    }
    this.#addRun(node, element, offset, data.length);
  }

  #addRun(node: Text, element: Element, offset: number, end: number): void {
    if (offset === end) return;
    if (this.#current) this.#current.text += this.#gap;
    else this.blocks.push((this.#current = { element, text: "", runs: [] }));
    const block = this.#current;
    const start = block.text.length;
    const space = start > 0 ? this.#space : undefined;
    block.runs.push({ node, offset, length: end - offset, start, space });
    block.text += node.data.slice(offset, end);
    this.#gap = "";
    this.#space = undefined;
  }
}

/**
 * A value that each element derives from its parent's, worked out once per element. Asking it of
 * every block costs no more than one walk of the tree.
 */
export function inherited<Value>(
  root: Element,
  atRoot: Value,
  derive: (element: Element, ofParent: Value) => Value,
): (element: Element | null) => Value {
  const known = new Map<Element | null, Value>([
    [root, atRoot],
    [null, atRoot],
  ]);
  return (element) => {
    const unknown: Element[] = [];
    for (; element && !known.has(element); element = element.parentElement) unknown.push(element);
    let value = known.get(element) as Value;
    for (const each of unknown.reverse()) known.set(each, (value = derive(each, value)));
    return value;
  };
}
