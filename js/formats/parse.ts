/** HTML as an inert tree. The parser is not the browser's, so nothing in it can load or run. */
import { GistmarkError } from "gistmark";

const NEEDS_NO_END_TAG = new Set(
  `area base br col embed hr img input link meta param source track wbr
  dd dt li option p td th tr`.split(/\s+/),
);
/** The parser's time grows with the square of the depth. */
const MAX_DEPTH = 10_000;

/** The body of a document that holds all of `html`, its head included, whatever tags it lacks. */
export async function parse(html: string): Promise<HTMLElement> {
  refuseDeepNesting(html);
  const { parseHTML } = await import("linkedom/worker");
  const content = html
    // The parser supplies no missing outer elements, and would end them at a stray end tag.
    .replace(/<\/?(?:!doctype|html|head|body)(?=[\s>])[^<>]*>/gi, "")
    // XHTML closes any tag with a slash. Left open, these would hide the rest of the page.
    .replace(/<(script|style|title|iframe|textarea|object|video)\b([^<>]*)\/>/gi, "<$1$2></$1>");
  const { document } = parseHTML(`<html><head></head><body>${content}`);
  // The parser keeps the case of attributes' names.
  for (const element of document.body.querySelectorAll("*")) {
    for (const name of element.getAttributeNames()) {
      if (!/[A-Z]/.test(name)) continue;
      element.setAttribute(name.toLowerCase(), element.getAttribute(name) ?? "");
    }
  }
  // It starts a new text node at each character reference.
  document.body.normalize();
  return document.body;
}

function refuseDeepNesting(html: string): void {
  let depth = 0;
  for (const [tag, slash, name = ""] of html.matchAll(/<(\/?)([a-z][\w-]*)(?:[\s/][^<>]*)?>/gi)) {
    if (tag.endsWith("/>") || NEEDS_NO_END_TAG.has(name.toLowerCase())) continue;
    depth = Math.max(0, depth + (slash ? -1 : 1));
    if (depth > MAX_DEPTH) {
      throw new GistmarkError(
        "INPUT_TOO_LARGE",
        `The HTML nests elements more than ${MAX_DEPTH} deep. Close its tags, or pass its text.`,
      );
    }
  }
}
