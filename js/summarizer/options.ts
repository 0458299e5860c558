/** The options of the Writing Assistance APIs, read as Web IDL reads them. */

const TYPES = ["key-points", "tldr", "teaser", "headline"] as const;
const FORMATS = ["markdown", "plain-text"] as const;
const LENGTHS = ["short", "medium", "long"] as const;
const PREFERENCES = ["auto", "speed", "capability"] as const;

export type Availability = "unavailable" | "downloadable" | "downloading" | "available";
export type SummarizerType = (typeof TYPES)[number];
export type SummarizerFormat = (typeof FORMATS)[number];
export type SummarizerLength = (typeof LENGTHS)[number];
export type PerformancePreference = (typeof PREFERENCES)[number];

export interface SummarizerCreateCoreOptions {
  type?: SummarizerType;
  format?: SummarizerFormat;
  length?: SummarizerLength;
  /** There is one model, so this changes nothing. */
  preference?: PerformancePreference;
  expectedInputLanguages?: readonly string[];
  expectedContextLanguages?: readonly string[];
  outputLanguage?: string;
}

export interface Settings {
  type: SummarizerType;
  format: SummarizerFormat;
  length: SummarizerLength;
  preference: PerformancePreference;
  expectedInputLanguages: readonly string[] | null;
  expectedContextLanguages: readonly string[] | null;
  outputLanguage: string | null;
}

/** Throws a TypeError for a wrong value, and a RangeError for a malformed language tag. */
export function readSettings(options: SummarizerCreateCoreOptions): Settings {
  const { outputLanguage } = options;
  return {
    type: oneOf(TYPES, "type", options.type),
    format: oneOf(FORMATS, "format", options.format),
    length: oneOf(LENGTHS, "length", options.length),
    preference: oneOf(PREFERENCES, "preference", options.preference),
    expectedInputLanguages: languages("expectedInputLanguages", options.expectedInputLanguages),
    expectedContextLanguages: languages(
      "expectedContextLanguages",
      options.expectedContextLanguages,
    ),
    outputLanguage: outputLanguage === undefined ? null : canonical(outputLanguage),
  };
}

/** Why choosing sentences cannot give what the settings ask for, if it cannot. */
export function obstacle({
  type,
  expectedInputLanguages,
  outputLanguage,
}: Settings): string | null {
  if (type === "headline") {
    return 'gistmark chooses sentences and cannot write a headline. Use the type "tldr".';
  }
  if (!outputLanguage) return null;
  const language = (tag: string) => new Intl.Locale(tag).language;
  const other = (expectedInputLanguages ?? ["en"]).find(
    (tag) => language(tag) !== language(outputLanguage),
  );
  return other
    ? `gistmark cannot translate "${other}" into "${outputLanguage}". Leave out outputLanguage, ` +
        "or give that language alone as expectedInputLanguages."
    : null;
}

/** A dictionary may be missing or null, but no other primitive. */
export function dictionary<Options extends object>(options: Options | undefined): Partial<Options> {
  if (options == null || typeof options === "object") return options ?? {};
  throw new TypeError(`The options must be an object, not a ${typeof options}.`);
}

/** The first allowed value is the default. */
function oneOf<Value extends string>(
  allowed: readonly [Value, ...Value[]],
  name: string,
  value: Value | undefined,
): Value {
  if (value === undefined) return allowed[0];
  if (allowed.includes(value)) return value;
  throw new TypeError(`"${String(value)}" is not a valid ${name}. Use ${allowed.join(", ")}.`);
}

function languages(name: string, tags: Iterable<string> | undefined): readonly string[] | null {
  if (tags === undefined) return null;
  if (typeof tags !== "object" || !tags?.[Symbol.iterator]) {
    throw new TypeError(`${name} must be a list of language tags, such as ["en"].`);
  }
  const distinct = [...new Set(Array.from(tags, canonical))];
  return distinct.length > 0 ? Object.freeze(distinct) : null;
}

function canonical(tag: string): string {
  try {
    return new Intl.Locale(String(tag)).toString();
  } catch {
    throw new RangeError(`"${tag}" is not a language tag. Use one such as "en" or "pt-BR".`);
  }
}
