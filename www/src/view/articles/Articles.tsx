import { computed } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { result } from "../../results/result.js";
import type { Clipping } from "../../story/model.js";
import { clippings } from "../../story/state.js";
import { counted, ENTITY_TYPES } from "../../wording.js";
import { Check } from "../controls.js";
import { goTo } from "../jump.js";
import { colouringNames, shading } from "../viewing.js";
import { ArticleCard } from "./ArticleCard.js";
import { Timeline } from "./Timeline.js";

const CARDS_A_STEP = 6;

/** A card waits for its article's analysis, so that it is drawn once. */
const ready = computed(() => {
  const analysed = new Set(result.value?.story.clippings.map(({ id }) => id));
  return clippings.value.filter(({ id }) => analysed.has(id));
});

/** Admits a few new articles in each task, so that hundreds do not freeze the page. */
function useGradually(all: Clipping[]): Clipping[] {
  const admitted = useRef(new Set<string>());
  const [, setStep] = useState(0);
  let room = CARDS_A_STEP;
  const shown = all.filter(({ id }) => admitted.current.has(id) || room-- > 0);
  admitted.current = new Set(shown.map(({ id }) => id));
  useEffect(() => {
    if (shown.length < all.length) setStep((step) => step + 1);
  });
  return shown;
}

function Cards() {
  return (
    <>
      {useGradually(ready.value).map((clipping) => (
        <ArticleCard key={clipping.id} clipping={clipping} />
      ))}
    </>
  );
}

function Legend() {
  return (
    <div class="legends">
      {shading.value && (
        <p class="legend">
          Less important
          <span class="scale" aria-hidden="true">
            {[1, 2, 3, 4].map((shade) => (
              <span key={shade} data-shade={shade} />
            ))}
          </span>
          More important
        </p>
      )}
      {colouringNames.value && (
        <ul class="legend" aria-label="Colours of names">
          {Object.entries(ENTITY_TYPES).map(([type, name]) => (
            <li key={type} data-entity={type}>
              {name}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function Articles() {
  return (
    <section class="articles" aria-labelledby="articles-title">
      <div class="toolbar">
        <h2 id="articles-title" class="eyebrow">
          {counted(clippings.value.length, "article")}
        </h2>
        <Check
          pill
          label="Importance"
          value={shading.value}
          onChange={(on) => (shading.value = on)}
        />
        <Check
          pill
          label="Names"
          value={colouringNames.value}
          onChange={(on) => (colouringNames.value = on)}
        />
        <button
          class="plain to-summary"
          onClick={() => goTo(document.getElementById("summary"), "start")}
        >
          Summary
        </button>
        <Legend />
      </div>
      <Timeline />
      <Cards />
    </section>
  );
}
