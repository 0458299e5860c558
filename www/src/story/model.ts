/** What the reader works on, and what is stored. */
import type { Category, HierarchyOptions, Method, SynsemOptions, WeightedOptions } from "gistmark";

/** One article. A field that is absent or blank is looked for in the text. */
export interface Clipping {
  id: string;
  text: string;
  headline?: string;
  date?: string;
  source?: string;
  url?: string;
  read?: boolean;
  sample?: boolean;
}

export type NewClipping = Omit<Clipping, "id">;

export interface Settings {
  words: number;
  focus: string;
  method: Method;
  category: Category | "auto";
  /** Whether the summary, and not just the table of facts, answers the category's aspects. */
  coverFacts: boolean;
  weighted: WeightedOptions;
  hierarchy: HierarchyOptions;
  synsem: SynsemOptions;
}

export const DEFAULT_SETTINGS: Settings = {
  words: 100,
  focus: "",
  method: "learned",
  category: "auto",
  coverFacts: false,
  weighted: {},
  hierarchy: {},
  synsem: {},
};

/** The articles on one event. */
export interface Story {
  id: string;
  clippings: readonly Clipping[];
  settings: Settings;
}

// randomUUID is missing on hosts without HTTPS.
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);

export const newStory = (): Story => ({ id: newId(), clippings: [], settings: DEFAULT_SETTINGS });
