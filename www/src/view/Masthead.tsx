import { newStory } from "../story/model.js";
import { eraseEverything, keeping, setKeeping, switchStory } from "../story/saving.js";
import { Check } from "./controls.js";
import { focusPasteBox } from "./PasteBox.js";

function startAgain() {
  switchStory(newStory(), keeping.value ? "Story kept. This is a new one." : "Story cleared.");
  focusPasteBox();
}

export function Masthead({ empty }: { empty: boolean }) {
  return (
    <header class="masthead">
      <h1>
        gist<span class="swipe">mark</span>
      </h1>
      <div class="keeping">
        <Check pill label="Keep on this device" value={keeping.value} onChange={setKeeping} />
        {keeping.value && (
          <button class="plain" onClick={eraseEverything}>
            Erase everything
          </button>
        )}
      </div>
      {!empty && <button onClick={startAgain}>New story</button>}
    </header>
  );
}
