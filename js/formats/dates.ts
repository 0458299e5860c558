import { analyze, GistmarkError } from "gistmark";
import { firstText } from "./article.js";

const ISO_DATE =
  /^(?<day>[12]\d{3}-\d\d-\d\d)(?:[T ](?<time>(?:[01]\d|2[0-3])(?::[0-5]\d){1,2})(?:\.\d+)? ?(?<zone>Z|[+-](?:0\d|1[0-4]):?[0-5]\d)?)?$/;

/** The first candidate that is a real and unambiguous date, in a form that `summarize` accepts. */
export async function firstDate(candidates: readonly unknown[]): Promise<string | null> {
  for (const candidate of candidates) {
    const text = firstText([candidate]);
    const date = text && (isoDate(text) ?? (await spelledDate(text)));
    // Some generators write the year 1 for a date that was never set.
    if (date && !date.startsWith("0")) return date;
  }
  return null;
}

/** Nearly all metadata is ISO 8601, and reading that here spares loading the engine. */
function isoDate(text: string): string | null {
  const { day, time, zone = "" } = ISO_DATE.exec(text)?.groups ?? {};
  // `Date` rolls 30 February over into March, and has no JSON for a thirteenth month.
  if (!day || !(new Date(day).toJSON() as string | null)?.startsWith(day)) return null;
  return time ? `${day}T${time}${zone.replace(/(\d\d)(\d\d)/, "$1:$2")}` : day;
}

async function spelledDate(date: string): Promise<string | null> {
  try {
    return (await analyze({ text: "", date })).date;
  } catch (error) {
    if (error instanceof GistmarkError && error.code !== "LOAD_FAILED") return null;
    throw error;
  }
}
