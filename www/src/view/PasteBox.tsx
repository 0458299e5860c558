import { useRef } from "preact/hooks";
import { PASTE_BOX_ID } from "../intake/events.js";
import { addFiles } from "../intake/files.js";
import { draft, draftId, editDraft } from "../story/state.js";

export const focusPasteBox = () => document.getElementById(PASTE_BOX_ID)?.focus();

function nextArticle() {
  draftId.value = null;
  focusPasteBox();
}

/** The page's first text box. Whatever is in it is an article of the story, as it is typed. */
export function PasteBox({ empty }: { empty: boolean }) {
  const picker = useRef<HTMLInputElement>(null);
  const text = draft.value?.text ?? "";
  return (
    <div class={text ? "paste-box filled" : "paste-box"}>
      <textarea
        id={PASTE_BOX_ID}
        aria-label="Paste an article"
        placeholder={empty ? "Paste an article here" : "Paste another article here"}
        dir="auto"
        autofocus={empty}
        autocomplete="off"
        // Some browsers check spelling on their maker's servers.
        spellcheck={false}
        value={text}
        onInput={(event) => editDraft(event.currentTarget.value)}
        onKeyDown={({ key, ctrlKey, metaKey }) => {
          if (key === "Enter" && (ctrlKey || metaKey)) nextArticle();
        }}
      />
      <div class="tray">
        <button class="plain" onClick={() => picker.current!.click()}>
          Open files
        </button>
        <span class="quiet">or drop text, Markdown or HTML</span>
        {text && (
          <button class="primary" title="Ctrl+Enter" onClick={nextArticle}>
            Add another article
          </button>
        )}
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget: input }) => {
            void addFiles([...input.files!]);
            input.value = "";
          }}
        />
      </div>
    </div>
  );
}
