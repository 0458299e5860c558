/** The samples on offer. Their text loads when one is chosen. */
import { messageOf, warn } from "../notices.js";
import { newId, newStory, type NewClipping } from "../story/model.js";
import { switchStory } from "../story/saving.js";

export interface Sample {
  name: string;
  about: string;
  load: () => Promise<NewClipping[]>;
}

/** Newest first, with the oldest few marked as read. */
async function ferryReports(alreadyRead: number) {
  const { FERRY } = await import("./ferry.js");
  return FERRY.map((report, index) => ({ ...report, read: index < alreadyRead })).reverse();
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
    load: () => ferryReports(0),
  },
  {
    name: "An update",
    about: "The same story with three reports already read. See only what is new.",
    load: () => ferryReports(3),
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
