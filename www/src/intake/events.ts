/** Pasting and dropping, anywhere on the page. */
import { tell } from "../notices.js";
import type { NewClipping } from "../story/model.js";
import { addClippings, changeClipping, draft, replaceDraft } from "../story/state.js";
import { addFiles } from "./files.js";
import { fromMarkup, markupOf } from "./markup.js";

const HAS_BLOCKS = /<(p|h[1-6]|article)[\s>]/i;
const ONLY_A_LINK = /^\s*https?:\/\/\S+\s*$/;
const NO_DETAILS = { headline: undefined, date: undefined, source: undefined, url: undefined };

export const PASTE_BOX_ID = "paste-box";

/** The reader for what was copied, if it is more than plain text. */
function richReader(data: DataTransfer): (() => Promise<NewClipping>) | null {
  const [plain, html] = [data.getData("text/plain"), data.getData("text/html")];
  const markup = markupOf(plain);
  if (markup) return () => fromMarkup(markup, plain);
  return HAS_BLOCKS.test(html) || (html && !plain) ? () => fromMarkup("html", html) : null;
}

async function addCopied(data: DataTransfer, intoBox: boolean) {
  const [plain, reader] = [data.getData("text/plain"), richReader(data)];
  const replaced = draft.value;
  // Should the markup yield nothing, or its reader fail to load, the plain text is still there.
  const rich = await reader?.().catch(() => null);
  const clipping = rich?.text.trim() ? rich : { text: plain };
  if (!clipping.text.trim()) return tell("There was no text in that.");
  // Something may have been typed or pasted there while the reader was loading.
  const id =
    intoBox && draft.value === replaced ? replaceDraft(clipping)! : addClippings([clipping])[0]!.id;
  const usePlain = () => changeClipping(id, { ...NO_DETAILS, text: plain });
  const action =
    clipping === rich && plain ? { label: "Use plain text", run: usePlain } : undefined;
  tell(clipping === rich ? "Article added, without its markup." : "Article added.", action);
}

function receive(event: Event, data: DataTransfer | null) {
  if (!data) return;
  const { target } = event;
  const text = data.getData("text/plain");
  // Word processors put a picture of the selection beside its text.
  const isRichText = text && data.types.includes("text/html");
  if (data.files.length > 0 && !isRichText) {
    event.preventDefault();
    return void addFiles([...data.files]);
  }

  const isField = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;
  if (
    isField &&
    target.matches("textarea, [type=text], [type=search], [type=url], [type=number]")
  ) {
    const replacesAll = target.selectionStart === 0 && target.selectionEnd === target.value.length;
    if (target.id !== PASTE_BOX_ID || !replacesAll) return;
  }
  if (ONLY_A_LINK.test(text)) {
    event.preventDefault();
    return tell("This page fetches nothing. Open the link, then copy the article’s text.");
  }
  const intoBox = isField && target.id === PASTE_BOX_ID;
  if (intoBox && !richReader(data) && event.type === "paste") {
    // The browser pastes, which keeps its undo. The old details must not cling to the new text.
    if (draft.value && text) changeClipping(draft.value.id, { ...NO_DETAILS, read: false });
    return;
  }
  event.preventDefault();
  void addCopied(data, intoBox);
}

export function acceptPastesAndDrops() {
  const showTarget = (shown: boolean) => document.body.classList.toggle("dropping", shown);
  let draggingOwnText = false;
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragstart", () => (draggingOwnText = true));
  addEventListener("dragend", () => (draggingOwnText = false));
  addEventListener("dragover", (event) => {
    if (draggingOwnText) return;
    event.preventDefault();
    showTarget(true);
  });
  addEventListener("dragleave", () => showTarget(false));
  addEventListener("drop", (event) => {
    showTarget(false);
    if (!draggingOwnText) receive(event, event.dataTransfer);
  });
}
