import { openSample, SAMPLES } from "../samples/index.js";
import { forgetKept, keptStories, openKept } from "../story/saving.js";
import type { Stored } from "../story/stored.js";
import { counted, oneLine } from "../wording.js";
import { Close } from "./controls.js";

function KeptStory({ kept }: { kept: Stored }) {
  const { id, clippings } = kept.story;
  const opening = clippings[0]?.headline || clippings[0]?.text.trim().slice(0, 90).split("\n")[0];
  const title = oneLine(opening || "Untitled story");
  return (
    <li>
      <button class="kept-story" onClick={() => openKept(kept)}>
        <strong>{title}</strong>
        <span class="quiet">
          {counted(clippings.length, "article")}, saved{" "}
          {new Date(kept.savedAt).toLocaleDateString()}
        </span>
      </button>
      <Close label={`Erase ${title}`} onClick={() => forgetKept(id)} />
    </li>
  );
}

/** What an empty page offers: kept stories and samples. */
export function Starters() {
  return (
    <div class="starters">
      {keptStories.value.length > 0 && (
        <section aria-labelledby="kept-title">
          <h2 id="kept-title" class="eyebrow">
            Kept on this device
          </h2>
          <ul class="kept">
            {keptStories.value.map((kept) => (
              <KeptStory key={kept.story.id} kept={kept} />
            ))}
          </ul>
        </section>
      )}
      <section aria-labelledby="samples-title">
        <h2 id="samples-title" class="eyebrow">
          Or try a sample, on invented events
        </h2>
        <div class="samples">
          {SAMPLES.map((sample) => (
            <button key={sample.name} onClick={() => void openSample(sample)}>
              <strong>{sample.name}</strong>
              <span class="quiet">{sample.about}</span>
            </button>
          ))}
        </div>
      </section>
    </div>
  );
}
