import { inherited, type Presentation } from "./blocks.js";

const BLOCK_TAGS = new Set(
  `address article aside blockquote body caption center dd details dialog dir div dl dt fieldset
  figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li main menu
  nav ol p pre search section summary table tbody td tfoot th thead tr ul`.split(/\s+/),
);

/** How a browser would set the tree with no style sheet: by tags and `style` attributes. */
export function defaultPresentation(root: Element): Presentation {
  const style = (element: Element) => element.getAttribute("style") ?? "";
  return {
    layoutOf(element) {
      // React streams finished parts of a page in hidden elements, which a script then moves.
      const isHidden = element.hasAttribute("hidden") && !element.id.startsWith("S:");
      if (isHidden || /display:\s*none|visibility:\s*hidden/i.test(style(element))) return "none";
      const isStyledAsBlock =
        /display:\s*(block|flex|grid)/i.test(style(element)) &&
        !/float:\s*left/i.test(style(element));
      return BLOCK_TAGS.has(element.localName) || isStyledAsBlock ? "block" : "inline";
    },
    keepsLineEnds: inherited(
      root,
      false,
      (element, keeps) =>
        keeps || element.localName === "pre" || /white-space:\s*pre/i.test(style(element)),
    ),
  };
}
