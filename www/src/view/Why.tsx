/** Why one sentence was or was not chosen. */
import type { AnalyzedSentence, Candidate } from "gistmark";
import { useEffect, useRef } from "preact/hooks";
import { candidates } from "../results/annotations.js";
import { result } from "../results/result.js";
import { featureName, LEVELS, oneLine, ROLES, skipReason } from "../wording.js";
import { Bars, Close } from "./controls.js";
import { elementAt, locate, reveal } from "./jump.js";
import { explained, type Place } from "./viewing.js";

const figure = (value: number) =>
  Math.abs(value) < 0.0005 ? "0" : value.toFixed(3).replace("-", "−");

function Scores({ candidate }: { candidate: Candidate }) {
  const { chosen, rank, skipped, decidedBy, contributions, features } = candidate;
  const rows = Object.entries(contributions ?? features).map(([key, value]) => ({
    name: featureName(key),
    value,
    note: figure(value),
  }));
  return (
    <>
      <p>
        <strong>{chosen ? "Chosen." : "Not chosen."}</strong> {skipped && skipReason(skipped)}{" "}
        {rank !== null && `Ranked ${rank} of ${result.value!.summary!.candidates!.length}. `}
        {decidedBy && `Decided by: ${LEVELS[decidedBy]}.`}
      </p>
      <Bars label={contributions ? "What its score is made of" : "What was measured"} rows={rows} />
    </>
  );
}

function Verdict({ id, sentence }: { id: string; sentence: AnalyzedSentence }) {
  const candidate = candidates.value.get(id)?.get(sentence.start);
  if (candidate) return <Scores candidate={candidate} />;
  const { known, summary } = result.value!;
  const reason = known.some((article) => article.id === id)
    ? "You marked this article as read, so it is never quoted."
    : sentence.role !== "body"
      ? `This looks like ${ROLES[sentence.role]}, so it is left aside.`
      : null;
  if (!reason)
    return <p class="quiet">{summary ? "Scoring…" : "There is no summary to explain."}</p>;
  return (
    <p>
      <strong>Not chosen.</strong> {reason}
    </p>
  );
}

function Panel({ place, sentence }: { place: Place; sentence: AnalyzedSentence }) {
  const panel = useRef<HTMLDivElement>(null);
  const { before, after } = locate(place);
  const close = () => (explained.value = null);

  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const closeOnEscape = ({ key }: KeyboardEvent) => key === "Escape" && close();
    panel.current!.focus({ preventScroll: true });
    addEventListener("keydown", closeOnEscape);
    return () => {
      removeEventListener("keydown", closeOnEscape);
      explained.value = null;
      opener?.focus({ preventScroll: true });
    };
  }, []);
  useEffect(() => {
    const element = elementAt(place);
    element?.setAttribute("aria-current", "true");
    return () => element?.removeAttribute("aria-current");
  }, [place, result.value]);
  useEffect(() => reveal(elementAt(place), "nearest"), [place]);

  const step = (label: string, to: AnalyzedSentence | undefined) => (
    <button
      class="plain"
      aria-disabled={!to}
      onClick={() => to && (explained.value = { id: place.id, offset: to.start })}
    >
      {label}
    </button>
  );
  return (
    <div ref={panel} class="why" role="dialog" aria-labelledby="why-title" tabIndex={-1}>
      <div class="heading">
        <h2 id="why-title" class="eyebrow">
          Why this sentence?
        </h2>
        <Close label="Close" onClick={close} />
      </div>
      <div class="stack" aria-live="polite">
        <blockquote dir="auto">{oneLine(sentence.text)}</blockquote>
        <Verdict id={place.id} sentence={sentence} />
      </div>
      <div class="steps">
        {step("Previous sentence", before)}
        {step("Next sentence", after)}
      </div>
    </div>
  );
}

export function Why() {
  const place = explained.value;
  const sentence = place && locate(place).sentence;
  return sentence ? <Panel place={place} sentence={sentence} /> : null;
}
