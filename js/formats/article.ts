/** An article that `summarize` and `analyze` take as it is. */
export interface ExtractedArticle {
  /** Paragraphs, headings and list items, with a blank line between them. */
  text: string;
  headline: string | null;
  /** ISO 8601: YYYY-MM-DD, then the time of day where the source gives one. */
  date: string | null;
  /** The publication's name. */
  source: string | null;
  /** Where the source says that it is published. Always http or https. */
  url: string | null;
}

/** The first candidate that is a string with something in it, on one line. */
export function firstText(candidates: readonly unknown[]): string | null {
  const found = candidates.find((each) => typeof each === "string" && each.trim() !== "");
  return typeof found === "string" ? found.replace(/\s+/g, " ").trim() : null;
}

/** Callers put this in links, so no other scheme may pass. */
export function firstWebAddress(candidates: readonly unknown[]): string | null {
  return firstText(
    candidates.filter((each) => typeof each === "string" && /^\s*https?:\/\/\S+\s*$/i.test(each)),
  );
}
