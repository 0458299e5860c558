import { useComputed } from "@preact/signals";
import { useState } from "preact/hooks";
import { result } from "../../results/result.js";
import type { Clipping, NewClipping } from "../../story/model.js";
import { changeClipping, removeClipping } from "../../story/state.js";
import { oneLine, webAddress } from "../../wording.js";
import { Check } from "../controls.js";
import { articleElementId } from "../jump.js";
import { explained } from "../viewing.js";
import { ArticleText } from "./ArticleText.js";

type Typed = { currentTarget: { value: string } };
const UNANALYSED_PREVIEW = 600;

export function ArticleCard({ clipping }: { clipping: Clipping }) {
  const { id, read = false } = clipping;
  const reading = useComputed(() => result.value?.readings.get(id)).value;
  const [editing, setEditing] = useState(false);

  const found = reading?.analysis;
  const [foundHeadline, foundDate] = [oneLine(found?.headline ?? ""), found?.date ?? ""];
  const headline = clipping.headline ?? foundHeadline;
  const link = webAddress(clipping.url);
  const dateProblemId = `date-problem-${id}`;
  const field = (name: keyof NewClipping) => ({
    spellcheck: false,
    autocomplete: "off",
    onInput: (event: Typed) => changeClipping(id, { [name]: event.currentTarget.value }),
  });
  const explainFirst = () => {
    const first = found?.sentences.find(({ role }) => role === "body");
    explained.value = { id, offset: first?.start ?? 0 };
  };
  const text = reading ? (
    <ArticleText id={id} reading={reading} />
  ) : (
    <p class="prose">{clipping.text.slice(0, UNANALYSED_PREVIEW)}…</p>
  );

  return (
    <article
      id={articleElementId(id)}
      class={read ? "card read" : "card"}
      aria-label={headline || "Untitled article"}
    >
      <h3 class="unseen">{headline || "Untitled article"}</h3>
      <div class="headline" data-text={headline}>
        <textarea
          aria-label="Headline"
          placeholder={foundHeadline || "Add a headline"}
          rows={1}
          dir="auto"
          value={headline}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          {...field("headline")}
        />
      </div>
      <div class="details">
        <input
          type="text"
          aria-label="Source"
          placeholder={link?.hostname ?? "Add a source"}
          value={clipping.source ?? ""}
          {...field("source")}
        />
        <input
          type="text"
          aria-label="Date"
          placeholder={foundDate || "Add a date"}
          aria-invalid={Boolean(reading?.dateProblem)}
          aria-describedby={dateProblemId}
          value={clipping.date ?? foundDate}
          {...field("date")}
        />
        {link && (
          <a href={link.href} target="_blank" rel="noopener noreferrer">
            Original
          </a>
        )}
        {clipping.sample && <span class="tag">Invented sample</span>}
      </div>
      <p id={dateProblemId} class="problem" aria-live="polite">
        {reading?.dateProblem}
      </p>
      <div class="actions">
        <Check
          label="Already read"
          value={read}
          onChange={(read) => changeClipping(id, { read })}
        />
        <button class="plain" onClick={explainFirst}>
          Explain
        </button>
        <button class="plain" aria-expanded={editing} onClick={() => setEditing(!editing)}>
          Edit
        </button>
        <button class="plain" onClick={() => removeClipping(id)}>
          Remove
        </button>
      </div>
      {editing && (
        <div class="editor stack">
          <textarea aria-label="Article text" dir="auto" value={clipping.text} {...field("text")} />
          <input
            type="url"
            aria-label="Link to the original"
            placeholder="Link to the original: https://…"
            value={clipping.url ?? ""}
            {...field("url")}
          />
        </div>
      )}
      {read ? (
        <details>
          <summary>Show the text</summary>
          {text}
        </details>
      ) : (
        text
      )}
    </article>
  );
}
