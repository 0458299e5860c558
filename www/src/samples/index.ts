/** The samples on offer. Their text loads when one is chosen. */
import { messageOf, warn } from "../notices.js";
import { newId, newStory, type NewClipping } from "../story/model.js";
import { switchStory } from "../story/saving.js";

export interface Sample {
  name: string;
  about: string;
  load: () => Promise<NewClipping[]>;
}

export const SAMPLES: Sample[] = [
  {
    name: "One article",
    about: "A whole page, menus and all, on a town that buys its own waterworks.",
    load: async () => [(await import("./waterworks.js")).WATERWORKS],
  },
  {
    name: "A developing story",
    about: "Five reports on a ferry accident, over nine days, as the toll changes.",
    load: async () => (await import("./ferry.js")).FERRY,
  },
  {
    name: "An update",
    about: "The same story with three reports already read. See only what is new.",
    load: async () =>
      (await import("./ferry.js")).FERRY.map((each, n) => ({ ...each, read: n < 3 })),
  },
];

export async function openSample({ load }: Sample) {
  try {
    const clippings = (await load()).map((each) => ({ ...each, id: newId(), sample: true }));
    switchStory({ ...newStory(), clippings }, "Sample opened. Its events are invented.");
  } catch (error) {
    warn("sample", `The sample could not be loaded. ${messageOf(error)}`);
  }
}
