/** Builds summaries and analyses from the tape, in the order that src/wasm/results.rs wrote them. */
import type { CheckedArticle } from "../checks/input.js";
import type * as Public from "../types.js";
import type { Tape } from "./tape.js";

function readDetails(tape: Tape, given: CheckedArticle): Public.ArticleDetails {
  const headline = tape.flag() ? given.headline : tape.string();
  return { headline, date: tape.string(), id: given.id, source: given.source, url: given.url };
}

export function readSummary(tape: Tape, articles: readonly CheckedArticle[]): Public.Summary {
  const summary: Public.Summary = {
    text: tape.string()!,
    words: tape.integer(),
    overBudget: tape.flag(),
    sentences: tape.list(() => {
      const article = tape.integer();
      const start = tape.integer();
      const end = tape.integer();
      const text = articles[article]!.text.slice(start, end);
      return { text, article, start, end, score: tape.float(), rank: tape.integer() };
    })!,
    articles: articles.map((article) => readDetails(tape, article)),
  };
  const category = tape.name();
  if (category) summary.category = category;
  const aspects = tape.list(() => ({
    name: tape.name()!,
    answer: tape.flag() ? readAnswer(tape, articles) : null,
  }));
  if (aspects) summary.aspects = aspects;
  if (tape.flag()) summary.candidates = readCandidates(tape);
  return summary;
}

function readAnswer(tape: Tape, articles: readonly CheckedArticle[]): Public.Aspect["answer"] {
  const article = tape.integer();
  const start = tape.integer();
  const end = tape.integer();
  return { text: articles[article]!.text.slice(start, end), article, start, end };
}

/** Reads a table's column names, and gives the function that reads one row of it. */
function readColumns(tape: Tape): (() => Record<string, number>) | null {
  const names = tape.list(() => tape.name()!);
  if (!names) return null;
  // Copying an object that has every key is much quicker than adding the keys one by one.
  const blank = Object.fromEntries(names.map((name) => [name, NaN]));
  return () => {
    const row = { ...blank };
    for (const name of names) row[name] = tape.float();
    return row;
  };
}

function readCandidates(tape: Tape): Public.Candidate[] {
  const readFeatures = readColumns(tape)!;
  const readContributions = readColumns(tape);
  return tape.list(() => {
    const candidate: Public.Candidate = {
      article: tape.integer(),
      start: tape.integer(),
      end: tape.integer(),
      score: tape.float(),
      rank: tape.optionalInteger(),
      chosen: tape.flag(),
      features: readFeatures(),
    };
    if (readContributions) candidate.contributions = readContributions();
    const decidedBy = tape.name<Public.Level>();
    if (decidedBy) candidate.decidedBy = decidedBy;
    const skipped = tape.name();
    if (skipped) candidate.skipped = skipped;
    return candidate;
  })!;
}

export function readAnalysis(tape: Tape, article: CheckedArticle): Public.Analysis {
  const { text } = article;
  const readEntity = (): Public.Entity => {
    const start = tape.integer();
    const end = tape.integer();
    return { text: text.slice(start, end), start, end, type: tape.name()! };
  };
  const readToken = (): Public.Token => {
    const start = tape.integer();
    const end = tape.integer();
    return {
      text: text.slice(start, end),
      start,
      end,
      pos: tape.name()!,
      head: tape.optionalInteger(),
      relation: tape.name()!,
    };
  };
  const readSentence = () => {
    const start = tape.integer();
    const end = tape.integer();
    const sentence: Public.AnalyzedSentence = {
      text: text.slice(start, end),
      start,
      end,
      role: tape.name()!,
      entities: tape.list(readEntity)!,
    };
    const tokens = tape.list(readToken);
    if (tokens) sentence.tokens = tokens;
    return sentence;
  };
  const { headline, date } = readDetails(tape, article);
  return { headline, date, sentences: tape.list(readSentence)! };
}
