import { render } from "preact";
import { acceptPastesAndDrops } from "./intake/events.js";
import { workOffline } from "./offline.js";
import { followStory } from "./results/result.js";
import { restoreAndKeepSaving } from "./story/saving.js";
import { App } from "./view/App.js";

restoreAndKeepSaving();
render(<App />, document.getElementById("app")!);
acceptPastesAndDrops();
// The summarizer loads first, so that the offline copy does not compete with it for the network.
void followStory().then(workOffline);
