import { analyze, summarize } from "gistmark";
import { readCorpus } from "../lib/corpora.js";
import { newsArticles } from "../lib/news.js";
import { heading, note, percent, points, table } from "../lib/report.js";
import { quick } from "../lib/settings.js";
import { mean } from "../lib/statistics.js";
import { nlp } from "../peers/wink-nlp.js";

const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });
const splitters = {
  gistmark: async (text) => (await analyze(text)).sentences.map((sentence) => sentence.text),
  "wink-nlp": (text) => nlp.readDoc(text).sentences().out(),
  "`Intl.Segmenter`": (text) => Array.from(segmenter.segment(text), ({ segment }) => segment),
};

const unspaced = (text) => text.replace(/\s/g, "");

/** Each boundary as the number of non-space characters before it. The text's end is not one. */
function boundaries(sentences) {
  let length = 0;
  const ends = new Set(sentences.map((sentence) => (length += unspaced(sentence).length)));
  ends.delete(0);
  ends.delete(length);
  return ends;
}

async function compare(split, records) {
  const totals = { right: 0, found: 0, expected: 0, perfect: 0 };
  for (const { text, sentences } of records) {
    const [found, expected] = [boundaries(await split(text)), boundaries(sentences)];
    const right = [...found].filter((boundary) => expected.has(boundary)).length;
    totals.right += right;
    totals.found += found.size;
    totals.expected += expected.size;
    totals.perfect += Number(right === found.size && right === expected.size);
  }
  return totals;
}

heading(
  "Sentence boundaries",
  `A golden rule passes when every boundary is right; white space is ignored. The rules were in view
  while gistmark's splitter was written. The other columns count boundaries in GUM's test documents,
  which were not, leaving out the end of each document.`,
);
const [rules, gum] = [readCorpus("sentences/golden-rules"), readCorpus("sentences/gum-test")];
const scores = [];
for (const [name, split] of Object.entries(splitters)) {
  const { perfect } = await compare(split, rules);
  const { right, found, expected } = await compare(split, gum);
  const shares = [right / found, right / expected, (2 * right) / (found + expected)];
  scores.push([name, `${perfect} of ${rules.length}`, ...shares.map((share) => points(share))]);
}
table(["Splitter", "Golden rules", "Precision", "Recall", "F1"], scores);

/** Breaks each line at the last space that keeps it within the width. */
function wrap(text, width) {
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}|\\S+) +`, "g"), "$1\n");
}

const withoutBlankLines = (text) => text.replace(/\n\s*\n/g, "\n");
const changes = {
  "CRLF line ends": (text) => text.replaceAll("\n", "\r\n"),
  "CR line ends": (text) => text.replaceAll("\n", "\r"),
  "A byte-order mark": (text) => `\uFEFF${text}`,
  "No-break spaces": (text) => text.replaceAll(" ", "\u00A0"),
  "Decomposed accents": (text) => text.normalize("NFD"),
  "Wrapped at 72 columns": (text) => wrap(text, 72),
  "Wrapped at 40 columns": (text) => wrap(text, 40),
  "No blank lines": withoutBlankLines,
  "Wrapped at 72, and no blank lines": (text) => withoutBlankLines(wrap(text, 72)),
};

async function chosen(text) {
  const { sentences } = await summarize(text);
  return sentences.map((sentence) => unspaced(sentence.text).normalize()).join("\n");
}

heading("Stability", "The share of articles whose default summary keeps the same sentences.");
const texts = newsArticles(quick ? 20 : 200).map(({ text }) => text);
const originals = await Promise.all(texts.map(chosen));
const shares = [];
for (const [name, change] of Object.entries(changes)) {
  const changed = await Promise.all(texts.map(change).map(chosen));
  shares.push([name, percent(mean(changed.map((each, at) => Number(each === originals[at]))))]);
}
table(["Change", "Same sentences"], shares);
note(`The sample is ${texts.length} random news articles, given as text alone.`);
