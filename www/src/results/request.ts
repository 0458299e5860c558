/** Turns the reader's story into the package's arguments. */
import type { Analysis, ArticleFields, Method, SummarizeOptions } from "gistmark";
import { analyze } from "gistmark/worker";
import { messageOf } from "../notices.js";
import type { Clipping, Settings } from "../story/model.js";

/** An article as the package accepted it. */
export interface Reading {
  article: ArticleFields & { id: string };
  analysis: Analysis;
  /** Why the reader's date was refused. The article then goes on without it. */
  dateProblem?: string;
}

const given = (field: string | undefined) => field?.trim() || null;

async function readAfresh({ id, text, headline, date, source, url }: Clipping): Promise<Reading> {
  const undated = { id, text, headline: given(headline), source: given(source), url: given(url) };
  const article = { ...undated, date: given(date) };
  try {
    return { article, analysis: await analyze(article) };
  } catch (error) {
    if (!article.date || (error as { code?: string }).code !== "INVALID_INPUT") throw error;
    return { article: undated, analysis: await analyze(undated), dateProblem: messageOf(error) };
  }
}

// An edit makes a new Clipping, so only the edited article is analysed again.
const readings = new WeakMap<Clipping, Reading>();

export async function read(clipping: Clipping): Promise<Reading> {
  if (!readings.has(clipping)) readings.set(clipping, await readAfresh(clipping));
  return readings.get(clipping)!;
}

export function optionsFor(settings: Settings, method: Method): SummarizeOptions {
  const options: SummarizeOptions = { method, words: settings.words };
  if (settings.focus.trim()) options.query = settings.focus;
  if (settings.coverFacts) options.category = settings.category;
  if (method === "learned" || method === "lead") return options;
  return { ...options, [method]: settings[method] };
}
