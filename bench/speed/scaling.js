import { newsArticles, newsTexts } from "../lib/news.js";
import { withProbe } from "../lib/probe.js";
import { count, heading, megabytes, milliseconds, table, times } from "../lib/report.js";
import { methods, quick } from "../lib/settings.js";

const ARTICLE_WORDS = 150;
const sizes = quick ? [10, 100, 1_000] : [100, 1_000, 10_000];
const articles = newsArticles(sizes.at(-1), ARTICLE_WORDS);

const shapes = {
  "one text": sizes.map((size) => [newsTexts(1, size * ARTICLE_WORDS)[0], {}]),
  articles: sizes.map((size) => [articles.slice(0, size), {}]),
  "half `known`": sizes.map((size) => [
    articles.slice(0, size / 2),
    { known: articles.slice(size / 2, size) },
  ]),
};

/** Each value after the first, with its ratio to the one before. */
const withSteps = (values, format) =>
  values.map((value, n) =>
    values[n - 1] ? `${format(value)} (${times(value / values[n - 1])})` : format(value),
  );

heading(
  "Scaling",
  `Time, and the growth of WebAssembly memory, for ${sizes.map(count).join(", ")} articles of up to
  ${ARTICLE_WORDS} words, or as many words in one text. In brackets is the cost of ten times the
  input. Each row has a new process.`,
);
const rows = [];
for (const method of methods) {
  for (const [shape, calls] of Object.entries(shapes)) {
    const withMethod = calls.map(([input, options]) => [input, { ...options, method }]);
    const series = await withProbe((call) => call("series", withMethod, quick ? 50 : 400));
    rows.push([
      `\`${method}\`, ${shape}`,
      ...withSteps(series.times, milliseconds),
      ...withSteps(series.growth, megabytes),
    ]);
  }
}
const columns = (unit) => sizes.map((size) => `${unit}, ${count(size)}`);
table(["Call", ...columns("Time"), ...columns("Memory")], rows);
