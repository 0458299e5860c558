import { load } from "gistmark";
import { readCorpus, subset } from "../lib/corpora.js";
import { newsArticles, newsTexts } from "../lib/news.js";
import { heading, milliseconds, table, times } from "../lib/report.js";
import { methods, quick } from "../lib/settings.js";
import { race, time } from "../lib/timing.js";
import * as wink from "../peers/wink-nlp.js";

const engine = await load({ packs: ["syntax", "wordnet"] });
const { summarize, analyze, discoverPatterns, countFrequencies, tune, rouge } = engine;
const timing = { budget: quick ? 30 : 200 };
const texts = newsTexts(200, 700);
const clusters = Array.from({ length: 20 }, () => newsArticles(10, 700));

async function everyMethod() {
  const variants = {
    "700 words": [texts, (text, method) => summarize(text, { method })],
    "with `explain`": [texts, (text, method) => summarize(text, { method, explain: true })],
    "with `query`": [texts, (text, method) => summarize(text, { method, query: "police inquiry" })],
    "with `category`": [texts, (text, method) => summarize(text, { method, category: "accident" })],
    "ten articles": [clusters, (articles, method) => summarize(articles, { method })],
    "five new, five `known`": [
      clusters,
      (articles, method) => summarize(articles.slice(5), { method, known: articles.slice(0, 5) }),
    ],
  };
  const rows = [];
  for (const [name, [inputs, run]] of Object.entries(variants)) {
    const runs = methods.map((method) => [method, (input) => run(input, method)]);
    const results = await race(Object.fromEntries(runs), inputs, timing);
    rows.push([name, ...methods.map((method) => milliseconds(results[method]))]);
  }
  table(["`summarize`", ...methods.map((method) => `\`${method}\``)], rows);
}

async function otherCalls() {
  const corpus = subset(newsArticles(100, 700), 10);
  const examples = subset(readCorpus("single/duc2001-train"), 10).map(
    ({ text, headline, references, topic }) => ({ input: { text, headline }, references, topic }),
  );
  const weighted = (settings) => (text) =>
    summarize(text, { method: "weighted", weighted: settings });
  const patterns = discoverPatterns(corpus);
  const frequencies = countFrequencies(corpus);
  const calls = {
    "`analyze`, 700 words": [texts, (text) => analyze(text)],
    "`analyze` with `syntax`": [texts, (text) => analyze(text, { syntax: true })],
    "`weighted` with stored patterns": [texts, weighted({ patterns })],
    '`weighted` with `patterns: "auto"`': [texts, weighted({ patterns: "auto" })],
    "`weighted` with stored frequencies": [texts, weighted({ frequencies })],
    "`rouge` of 100 words": [
      examples,
      ({ input, references }) => rouge(input.text, references, { words: 100 }),
    ],
    [`\`discoverPatterns\`, ${corpus.length} articles`]: [[corpus], (all) => discoverPatterns(all)],
    [`\`countFrequencies\`, ${corpus.length} articles`]: [[corpus], (all) => countFrequencies(all)],
  };
  for (const method of ["weighted", "hierarchy", "synsem"]) {
    const name = `\`tune\` of \`${method}\`, ${examples.length} examples of DUC 2001`;
    calls[name] = [[examples], (all) => tune(all, { method })];
  }
  const rows = [];
  for (const [name, [inputs, run]] of Object.entries(calls)) {
    rows.push([name, milliseconds(await time(run, inputs, timing))]);
  }
  table(["Call", "Time"], rows);
}

async function besideWink() {
  const pairs = {
    "`hierarchy` on ten articles, and wink-nlp's summary of their text": [
      clusters,
      (articles) => summarize(articles, { method: "hierarchy" }),
      (articles) => wink.summarize(articles.map(({ text }) => text).join("\n\n"), 4),
    ],
    "`analyze` on 700 words, and wink-nlp's pipeline": [
      texts,
      (text) => analyze(text),
      (text) => wink.nlp.readDoc(text),
    ],
  };
  const rows = [];
  for (const [name, [inputs, ...runs]] of Object.entries(pairs)) {
    const [ours, theirs] = Object.values(
      await race({ ...runs }, inputs, { budget: 3 * timing.budget }),
    );
    rows.push([name, milliseconds(ours), milliseconds(theirs), times(theirs / ours)]);
  }
  table(["Pair", "gistmark", "wink-nlp", "Ratio"], rows);
}

heading(
  "Every call",
  "The synchronous engine in Node, on random news. Articles have up to 700 words.",
);
await everyMethod();
await otherCalls();
await besideWink();
