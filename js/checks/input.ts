/** Checks of the texts in a call, and the limits on them. Nothing here copies a text. */
import { GistmarkError } from "../error.js";
import type { ArticleDetails, ErrorCode } from "../types.js";
import { refuse, tagOf } from "./shape.js";

const MAX_UNITS = 20_000_000;
const MAX_ARTICLES = 10_000;

export interface CheckedArticle extends ArticleDetails {
  text: string;
}

export interface CheckedExample {
  input: CheckedArticle[];
  references: string[];
  topic: string | undefined;
}

function tooLarge(amount: number, what: string, limit: number): never {
  throw new GistmarkError(
    "INPUT_TOO_LARGE",
    `This call holds at least ${amount} ${what}, and the limit is ${limit}. Split the input over several calls.`,
  );
}

/** Checks the texts of one call, and counts them against its limits. */
export class Intake {
  #units = 0;
  #articles = 0;

  text(value: unknown, path: string, code: ErrorCode = "INVALID_INPUT"): string {
    if (typeof value !== "string") refuse(path, "a string", value, code);
    this.#units += value.length;
    if (this.#units > MAX_UNITS) tooLarge(this.#units, "characters (UTF-16 units)", MAX_UNITS);
    return value;
  }

  article(value: unknown, path: string, code: ErrorCode = "INVALID_INPUT"): CheckedArticle {
    if (++this.#articles > MAX_ARTICLES) tooLarge(this.#articles, "articles", MAX_ARTICLES);
    if (typeof value === "string") {
      const text = this.text(value, path);
      return { text, headline: null, date: null, id: null, source: null, url: null };
    }
    if (typeof value !== "object" || value === null || !("text" in value)) {
      refuse(path, "a string or an object with a `text` string", value, code);
    }
    const { text, headline, date, id, source, url } = value as Record<string, unknown>;
    const label = (field: unknown, name: string) =>
      field == null || typeof field === "string"
        ? (field ?? null)
        : refuse(`${path}.${name}`, "a string or null", field, code);
    return {
      text: this.text(text, `${path}.text`, code),
      headline: headline == null ? null : this.text(headline, `${path}.headline`, code),
      date: date == null ? null : this.#date(date, `${path}.date`, code),
      id: label(id, "id"),
      source: label(source, "source"),
      url: label(url, "url"),
    };
  }

  articles(value: unknown, path: string, code: ErrorCode = "INVALID_INPUT"): CheckedArticle[] {
    if (!Array.isArray(value)) refuse(path, "an array of articles", value, code);
    const total = this.#articles + value.length;
    if (total > MAX_ARTICLES) tooLarge(total, "articles", MAX_ARTICLES);
    return Array.from(value, (article, index) => this.article(article, `${path}[${index}]`, code));
  }

  /** One article, or several. */
  input(value: unknown, path: string): CheckedArticle[] {
    return Array.isArray(value) ? this.articles(value, path) : [this.article(value, path)];
  }

  references(value: unknown, path: string): string[] {
    if (!Array.isArray(value)) refuse(path, "an array of strings", value, "INVALID_INPUT");
    return Array.from(value, (text, index) => this.text(text, `${path}[${index}]`));
  }

  examples(value: unknown, path: string): CheckedExample[] {
    if (!Array.isArray(value)) refuse(path, "an array of examples", value, "INVALID_INPUT");
    return Array.from(value, (example: unknown, index) => {
      const at = `${path}[${index}]`;
      if (tagOf(example) !== "Object") {
        refuse(at, "an object with `input` and `references`", example, "INVALID_INPUT");
      }
      const { input, references, topic } = example as Record<string, unknown>;
      return {
        input: this.input(input, `${at}.input`),
        references: this.references(references, `${at}.references`),
        topic: topic == null ? undefined : this.text(topic, `${at}.topic`),
      };
    });
  }

  #date(value: unknown, path: string, code: ErrorCode): string {
    if (typeof value === "string") return this.text(value, path);
    const isDate = tagOf(value) === "Date";
    // `toJSON` gives null for an invalid date.
    const iso = isDate ? ((value as Date).toJSON() as string | null) : null;
    return (
      iso ?? refuse(path, "a valid Date, a string or null", isDate ? "Invalid Date" : value, code)
    );
  }
}

/** A corpus may be any size, so its articles are checked one by one, as they are read. */
export function corpusArticle(value: unknown, index: number): CheckedArticle {
  return new Intake().article(value, `articles[${index}]`);
}

export type Corpus = Iterable<unknown> | AsyncIterable<unknown>;

/** A string is iterable too, but as a corpus it would be one article to a character. */
export function corpus(value: unknown, allowAsync: boolean): Corpus {
  const isIterable =
    typeof value === "object" &&
    value !== null &&
    (Symbol.iterator in value || (allowAsync && Symbol.asyncIterator in value));
  if (!isIterable)
    refuse("articles", "an array or other iterable of articles", value, "INVALID_INPUT");
  return value as Corpus;
}

/** How many articles a corpus holds, or Infinity if only reading it would tell. */
export function corpusSize(articles: Corpus): number {
  const { length, size } = articles as { length?: unknown; size?: unknown };
  const known = length ?? size;
  return typeof known === "number" ? known : Infinity;
}
