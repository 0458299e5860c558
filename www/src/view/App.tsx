import { computed } from "@preact/signals";
import { clippings } from "../story/state.js";
import { Articles } from "./articles/Articles.js";
import { Masthead } from "./Masthead.js";
import { Toast, Warnings } from "./Notices.js";
import { PasteBox } from "./PasteBox.js";
import { Starters } from "./Starters.js";
import { SummaryPanel } from "./summary/SummaryPanel.js";
import { Why } from "./Why.js";

const isEmpty = computed(() => clippings.value.length === 0);

export function App() {
  const empty = isEmpty.value;
  return (
    <>
      <Masthead empty={empty} />
      <main class={empty ? "welcome" : "desk"}>
        <Warnings />
        {empty && (
          <div class="pitch">
            <h2>
              Read the sentences <span class="swipe">that matter</span>
            </h2>
            <p>
              Paste one article or ten. See what happened, what is new since you last looked, and
              where each claim came from.
            </p>
          </div>
        )}
        <PasteBox empty={empty} />
        {empty ? <Starters /> : <SummaryPanel />}
        {!empty && <Articles />}
        <Why />
        <Toast />
      </main>
      <footer>
        Every summary sentence is quoted word for word. Nothing you paste leaves this device.{" "}
        <a href="licences.txt">Licences</a>
      </footer>
    </>
  );
}
