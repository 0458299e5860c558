/** A summary as lines for a person to read. */
import type { ArticleFields, Aspect, Candidate, Summary } from "gistmark";

export function describe(summary: Summary, articles: readonly ArticleFields[]): string[] {
  const { text, category, aspects = [], candidates = [] } = summary;
  const sections = [
    text ? [fold(text)] : [],
    category ? [`Category: ${category}`, ...describeAspects(aspects)] : [],
    candidates.flatMap((candidate, index) => {
      const article = articles[candidate.article];
      const opensArticle =
        articles.length > 1 && candidates[index - 1]?.article !== candidate.article;
      const title = opensArticle ? [article?.id ?? `Article ${candidate.article + 1}`] : [];
      return [...title, ...describeCandidate(candidate, article?.text ?? "")];
    }),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));
}

function describeAspects(aspects: readonly Aspect[]): string[] {
  const width = Math.max(...aspects.map(({ name }) => name.length));
  return aspects.map(({ name, answer }) => `  ${name.padEnd(width)}  ${fold(answer?.text ?? "-")}`);
}

function describeCandidate(candidate: Candidate, text: string): string[] {
  const { start, end, chosen, rank, score, features, contributions, decidedBy, skipped } =
    candidate;
  const reasons = [
    `score ${short(score)}`,
    ...Object.entries(contributions ?? features).map(([name, value]) => `${name} ${short(value)}`),
    ...(decidedBy ? [`decided by ${decidedBy}`] : []),
    ...(skipped ? [`skipped: ${skipped}`] : []),
  ];
  return [
    `${chosen ? "*" : " "} ${String(rank ?? "-").padStart(3)}  ${fold(text.slice(start, end))}`,
    `       ${reasons.join(", ")}`,
  ];
}

/** Text saved from a terminal has colour codes, which would otherwise be printed as escapes. */
// eslint-disable-next-line no-control-regex
const fold = (text: string) => text.replace(/\x1b\[[\d;]*m/g, "").replace(/\s+/g, " ");
const short = (value: number) => String(Number(value.toFixed(3)));
