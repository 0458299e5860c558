/** The package's names, in a reader's words. */
import type { ArticleDetails, Category, EntityType, Level, Method, Role } from "gistmark";

export const METHODS: Record<Method, { name: string; about: string }> = {
  learned: {
    name: "Learned",
    about: "Trained on summaries that people wrote. Best for most news.",
  },
  weighted: {
    name: "Weighted",
    about: "Adds up position, length, key words and the headline (Sekine and Nobata).",
  },
  hierarchy: {
    name: "Hierarchy",
    about: "Prefers sentences that name many kinds of thing (Barrera and Verma).",
  },
  synsem: { name: "SynSem", about: "Position, meaning and word rank. Loads a dictionary once." },
  lead: { name: "Lead", about: "The opening sentences, newest article first." },
};

export const CATEGORIES: Record<Category, string> = {
  accident: "Accident or disaster",
  attack: "Attack",
  health: "Health and safety",
  resources: "Endangered resources",
  investigation: "Investigation or trial",
};

export const ENTITY_TYPES: Record<EntityType, string> = {
  person: "Person",
  organization: "Organization",
  location: "Place",
  date: "Date",
  time: "Time",
  money: "Money",
  percent: "Percent",
};

export const LEVELS: Record<Level, string> = {
  entityTypes: "Kinds of name",
  date: "Article’s date",
  entityDensity: "Density of names",
  synsem: "SynSem score",
};

export const ROLES: Record<Exclude<Role, "body">, string> = {
  headline: "a headline",
  heading: "a heading",
  byline: "a byline",
  dateline: "a dateline",
  caption: "a caption",
  code: "code",
  boilerplate: "page furniture",
};

const FEATURES: Record<string, string> = {
  ...LEVELS,
  lead: "Near the top",
  topic: "On the main topic",
  wording: "Summary-like wording",
  novelty: "New to you",
  headline: "Echoes the headline",
  names: "Names and figures",
  spread: "Widely reported",
  query: "Matches your focus",
  aspects: "Gives key facts",
  style: "Reads well alone",
  position: "Position",
  length: "Length",
  tfidf: "Key words (tf·idf)",
  patterns: "Patterns",
  wordnet: "Meaning (WordNet)",
  textrank: "Word rank (TextRank)",
};

const REASONS: Record<string, string> = {
  quote: "It is a quotation.",
  known: "You have read this already.",
  repeat: "It repeats a chosen sentence.",
  budget: "There was no room for it at this length.",
  dangling: "It leans on a sentence that was not chosen.",
  fragment: "It is not a whole sentence.",
  stale: "A later article has newer figures.",
};

export const capitalized = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
export const featureName = (key: string) => FEATURES[key] ?? capitalized(key);
export const skipReason = (key: string) => REASONS[key] ?? `Passed over: ${key}.`;
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** "2026-03-09" as "9 Mar 2026". */
export function dayName(date: string, withYear = true): string {
  const [year, month, day] = date.split("-");
  return `${Number(day)} ${MONTHS[Number(month) - 1]}${withYear ? ` ${year}` : ""}`;
}

/** The address, if it is one that is safe to link to. */
export function webAddress(url: string | null | undefined): URL | null {
  if (!url || !URL.canParse(url)) return null;
  const address = new URL(url);
  return ["http:", "https:"].includes(address.protocol) ? address : null;
}

/** The source, cut after the last whole word that fits in `room` characters, and the date. */
export function citation({ source, url, headline, date }: ArticleDetails, room = Infinity): string {
  const site = webAddress(url)?.hostname.replace(/^www\./, "");
  const name = oneLine(source ?? site ?? headline ?? "Untitled article");
  const cut = name.length > room ? name.lastIndexOf(" ", room) : -1;
  return (cut > 0 ? `${name.slice(0, cut)}…` : name) + (date ? `, ${dayName(date)}` : "");
}
