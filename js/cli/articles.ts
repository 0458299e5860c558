/** Articles from what the files hold. */
import type { ArticleFields } from "gistmark";
import { STANDARD_INPUT } from "./bytes.js";
import { collect, convertItems, type Item, type Source } from "./files.js";

/** Every article in the files, or the first failure: a summary of only some would mislead. */
export function readArticles(inputs: readonly Source[]): Promise<ArticleFields[]> {
  const convert = (value: unknown, { file, place }: Item) => {
    const article = toArticle(value);
    return { ...article, id: article.id ?? (file === STANDARD_INPUT ? null : place) };
  };
  return collect(
    convertItems(inputs, convert, (failure) => {
      throw failure;
    }),
  );
}

/** The engine checks the other fields. */
function toArticle(value: unknown): ArticleFields {
  if (typeof value === "string") return { text: value };
  const { text, id } = (value ?? {}) as Record<string, unknown>;
  if (typeof text !== "string") {
    throw new Error('it is not an article. Give a string, or an object whose "text" is a string.');
  }
  const article = value as ArticleFields;
  // Databases export numbered ids.
  return Number.isSafeInteger(id) ? { ...article, id: String(id) } : article;
}

/** One article or a list of them. */
export function toInput(value: unknown): ArticleFields | ArticleFields[] {
  return Array.isArray(value) ? value.map(toArticle) : toArticle(value);
}

/** Streams a corpus, whose dates and other details do not matter. Throws if it has no article. */
export async function* readCorpus(inputs: readonly Source[]): AsyncGenerator<ArticleFields> {
  let isEmpty = true;
  for await (const { text, headline } of convertItems(inputs, toArticle)) {
    isEmpty = false;
    yield { text, headline: typeof headline === "string" ? headline : null };
  }
  if (isEmpty) throw new Error("there is no article to learn from.");
}
