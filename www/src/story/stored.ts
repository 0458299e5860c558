/** The stored form of a story. Every later release must open `format: 1`. */
import { DEFAULT_SETTINGS, type Clipping, type Story } from "./model.js";

export interface Stored {
  format: 1;
  story: Story;
  /** Changes at each write to the device, so that a tab can tell when another has written. */
  revision: string | null;
  savedAt: number;
  /** Only in a tab's own copy. */
  draftId?: string | null;
  /** Only in a tab's own copy: true if it holds no change that the device's copy lacks. */
  inStep?: boolean;
}

function isClipping(value: Clipping) {
  const { id, text, headline = "", date = "", source = "", url = "" } = value;
  return [id, text, headline, date, source, url].every((field) => typeof field === "string");
}

/** Null for anything but a story in a format that this release knows. */
export function parseStored(json: string | null): Stored | null {
  try {
    const stored = JSON.parse(json ?? "") as Stored;
    if (stored.format !== 1 || !stored.story.clippings.every(isClipping)) return null;
    const settings = { ...DEFAULT_SETTINGS, ...stored.story.settings };
    return { ...stored, story: { ...stored.story, settings } };
  } catch {
    return null;
  }
}

// Other sites may share the origin, each under its own path.
const PREFIX = `gistmark ${new URL(".", location.href).pathname} `;

/** In sessionStorage. */
export const TAB_KEY = `${PREFIX}tab`;
/** In localStorage, and present only while "keep on this device" is on. */
export const KEEP_KEY = `${PREFIX}keep`;
/** In localStorage. One key a story, so that tabs on different stories never meet. */
export const storyKey = (id: string) => `${PREFIX}story ${id}`;

export const deviceKeys = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
