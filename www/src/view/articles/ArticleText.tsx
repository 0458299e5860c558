/** An article's text, with its highlights. It is only ever drawn as text nodes. */
import { useComputed, useSignal } from "@preact/signals";
import type { AnalyzedSentence } from "gistmark";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { candidates, chosen, shadeOf } from "../../results/annotations.js";
import type { Reading } from "../../results/request.js";
import { ENTITY_TYPES, oneLine } from "../../wording.js";
import { sentenceElementId } from "../jump.js";
import { colouringNames, explained, shading } from "../viewing.js";

/** Drawing every sentence of a book would freeze the page. */
const MOST_SENTENCES_DRAWN = 2000;

/** By the offset at which a sentence starts. */
interface Look {
  numbers: Record<number, number>;
  shades: Record<number, number>;
  names: boolean;
}

function lookOf(id: string, isNear: boolean): Look {
  const scored = isNear && shading.value ? candidates.value.get(id) : undefined;
  return {
    numbers: Object.fromEntries(chosen.value.get(id) ?? []),
    shades: Object.fromEntries([...(scored ?? [])].map(([start, each]) => [start, shadeOf(each)])),
    names: isNear && colouringNames.value,
  };
}

function withNames({ text, start, entities }: AnalyzedSentence): ComponentChildren[] {
  let done = 0;
  const parts = entities.flatMap((entity) => {
    const before = text.slice(done, entity.start - start);
    done = entity.end - start;
    const name = (
      <span data-entity={entity.type} title={ENTITY_TYPES[entity.type]}>
        {entity.text}
      </span>
    );
    return [before, name];
  });
  return [...parts, text.slice(done)];
}

function drawSentence(id: string, sentence: AnalyzedSentence, look: Look) {
  const { start, role } = sentence;
  const Element = look.numbers[start] ? "mark" : "span";
  return (
    <Element
      id={sentenceElementId(id, start)}
      data-start={start}
      data-role={role}
      data-number={look.numbers[start]}
      data-shade={look.shades[start]}
    >
      {look.names ? withNames(sentence) : sentence.text}
    </Element>
  );
}

function drawParagraphs(id: string, { article, analysis }: Reading, look: Look) {
  const headline = oneLine(analysis.headline ?? "");
  const paragraphs: { isBody: boolean; parts: ComponentChildren[] }[] = [];
  let done = 0;
  for (const [index, sentence] of analysis.sentences.entries()) {
    const { role, text, start, end } = sentence;
    const isPastLimit = index >= MOST_SENTENCES_DRAWN;
    if (isPastLimit && !look.numbers[start]) continue;
    // The card already shows it.
    if (role === "headline" && !look.numbers[start] && oneLine(text) === headline) continue;
    const gap = article.text.slice(done, start);
    if (paragraphs.length === 0 || isPastLimit || /[\n\r\u2029]/.test(gap)) {
      paragraphs.push({ isBody: false, parts: [] });
    }
    const paragraph = paragraphs.at(-1)!;
    paragraph.isBody ||= role === "body" || role === "heading";
    paragraph.parts.push(paragraph.parts.length > 0 ? gap : "", drawSentence(id, sentence, look));
    done = end;
  }
  return paragraphs.map(({ isBody, parts }) => (
    <p class={isBody ? undefined : "debris"}>{parts}</p>
  ));
}

export function ArticleText({ id, reading }: { id: string; reading: Reading }) {
  const element = useRef<HTMLDivElement>(null);
  // Shades and names touch every sentence, so they are drawn only near the screen.
  const isNear = useSignal(false);
  useEffect(() => {
    const watch = new IntersectionObserver(
      (changes) => (isNear.value = changes.at(-1)!.isIntersecting),
      { rootMargin: "100% 0px" },
    );
    watch.observe(element.current!.closest("article")!);
    return () => watch.disconnect();
  }, []);
  // As a string it compares by value: a new summary redraws only the articles that it changes.
  const look = useComputed(() => JSON.stringify(lookOf(id, isNear.value))).value;

  const explainClicked = ({ target }: MouseEvent) => {
    const start = (target as Element).closest<HTMLElement>("[data-start]")?.dataset.start;
    if (start && getSelection()?.isCollapsed) explained.value = { id, offset: Number(start) };
  };
  return (
    <div ref={element} class="prose" dir="auto" onClick={explainClicked}>
      {reading.analysis.sentences.length > MOST_SENTENCES_DRAWN && (
        <p class="quiet">
          All of this text is summarized, but past its first {MOST_SENTENCES_DRAWN} sentences only
          the chosen ones are shown.
        </p>
      )}
      {drawParagraphs(id, reading, JSON.parse(look) as Look)}
    </div>
  );
}
