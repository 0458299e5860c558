import { computed } from "@preact/signals";
import type { Summary } from "gistmark";
import { copy, download } from "../../export/deliver.js";
import { asJson, asMarkdown } from "../../export/formats.js";
import { failure, refresh, result, working } from "../../results/result.js";
import { changeSettings, settings } from "../../story/state.js";
import { counted, METHODS } from "../../wording.js";
import { Fold } from "../controls.js";
import { Comparison } from "../method/Comparison.js";
import { MethodChoice } from "../method/MethodChoice.js";
import { Facts } from "./Facts.js";
import { FoundPatterns } from "./FoundPatterns.js";
import { Quotation } from "./Quotation.js";

const [SHORTEST, LONGEST] = [20, 400];

/** Null until the open story has had its first answer. */
const current = computed(() => (result.value?.story.clippings.length ? result.value : null));

function Controls() {
  const { words, focus } = settings.value;
  return (
    <div class="controls">
      <label for="length">Length</label>
      <span class="slider">
        <input
          id="length"
          type="range"
          min={SHORTEST}
          max={LONGEST}
          style={{ "--filled": `${(100 * (words - SHORTEST)) / (LONGEST - SHORTEST)}%` }}
          step="10"
          aria-valuetext={`${words} words`}
          value={words}
          onInput={(event) => changeSettings({ words: event.currentTarget.valueAsNumber })}
        />
        <span class="figure" aria-hidden="true">
          {words} words
        </span>
      </span>
      <label for="focus">Focus</label>
      <input
        id="focus"
        type="text"
        placeholder="What do you care about?"
        autocomplete="off"
        spellcheck={false}
        value={focus}
        onInput={(event) => changeSettings({ focus: event.currentTarget.value })}
      />
    </div>
  );
}

function Exports({ summary }: { summary: Summary }) {
  return (
    <div class="exports">
      <button class="primary" onClick={() => void copy(summary.text, "Summary copied.")}>
        Copy text
      </button>
      <button onClick={() => void copy(asMarkdown(summary), "Copied as Markdown, with sources.")}>
        Copy Markdown
      </button>
      <button onClick={() => download(asJson(summary), "summary.json", "application/json")}>
        Download JSON
      </button>
    </div>
  );
}

function Sentences() {
  if (failure.value) {
    return (
      <div class="notice" role="alert">
        <p>No summary could be made. {failure.value}</p>
        <button onClick={() => void refresh()}>Try again</button>
      </div>
    );
  }
  if (!current.value?.summary) return <p class="state waiting">Loading the summarizer…</p>;
  const { summary, unread, known } = current.value;
  if (summary.sentences.length === 0) {
    return (
      <p class="state">
        {unread.length === 0
          ? "You have read everything here. Add a newer article to see what has changed."
          : known.length > 0
            ? "Nothing new: you have read all of this already."
            : "There is nothing to summarize yet."}
      </p>
    );
  }
  return (
    <>
      <ol class="quotations" aria-busy={working}>
        {summary.sentences.map((sentence, index) => (
          <Quotation
            key={index}
            sentence={sentence}
            article={summary.articles[sentence.article]!}
          />
        ))}
      </ol>
      {summary.overBudget && <p class="quiet">No sentence is that short, so here is the best.</p>}
      <Exports summary={summary} />
    </>
  );
}

function Heading() {
  const { summary, unread = [], known = [] } = current.value ?? {};
  const extent =
    summary && `${counted(summary.words, "word")} from ${counted(unread.length, "article")}`;
  return (
    <div class="heading">
      <h2 id="summary-title">{known.length > 0 ? "What’s new" : "Summary"}</h2>
      <p class="quiet" role="status">
        {extent}
        {extent && known.length > 0 && `, ${known.length} already read`}
      </p>
    </div>
  );
}

export function SummaryPanel() {
  return (
    <section id="summary" class="summary" aria-labelledby="summary-title">
      <div class="gist">
        <Heading />
        <Controls />
        <Sentences />
      </div>
      <Fold title="Key facts" hint="when, where, who was hurt">
        <Facts />
      </Fold>
      <Fold title="Patterns" hint="phrases that recur">
        <FoundPatterns />
      </Fold>
      <Fold title="Method" hint={METHODS[settings.value.method].name}>
        <MethodChoice />
      </Fold>
      <Fold title="Compare" hint="two methods side by side">
        <Comparison />
      </Fold>
    </section>
  );
}
