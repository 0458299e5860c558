/** HTML as an inert tree. The parser is not the browser's, so nothing in it can load or run. */
import { GistmarkError } from "gistmark";

const MAX_DEPTH = 10_000;
/** Each tag costs the parser a pass over the open elements, so this bounds tags times depth. */
const MAX_STEPS = 500_000_000;

/** The body of a document that holds all of `html`, its head included, whatever tags it lacks. */
export async function parse(html: string): Promise<HTMLElement> {
  const { parseHTML } = await import("linkedom/worker");
  const content = html
    // The parser supplies no missing outer elements, and would end them at a stray end tag.
    .replace(/<\/?(?:!doctype|html|head|body)(?=[\s>])[^<>]*>/gi, "")
    // XHTML closes any tag with a slash. Left open, these would hide the rest of the page.
    .replace(/<(script|style|title|iframe|textarea|object|video)\b([^<>]*)\/>/gi, "<$1$2></$1>");
  await refuseDeepNesting(content);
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

/** Only the parser itself knows which tags stay open, so it makes a dry run that can be stopped. */
async function refuseDeepNesting(html: string): Promise<void> {
  let tags = 0;
  for (let at = -1; (at = html.indexOf("<", at + 1)) !== -1;) tags++;
  if (tags <= MAX_DEPTH) return;
  const limit = Math.min(MAX_DEPTH, Math.floor(MAX_STEPS / tags));
  const { Parser } = await import("htmlparser2");
  let depth = 0;
  new Parser({
    onclosetag: () => depth--,
    onopentagname() {
      if (++depth <= limit) return;
      throw new GistmarkError(
        "INPUT_TOO_LARGE",
        `The HTML nests elements more than ${limit} deep. Close its tags, or pass its text.`,
      );
    },
  }).end(html);
}
