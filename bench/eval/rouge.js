import { readFileSync } from "node:fs";
import { summarize } from "gistmark";
import { cached } from "../lib/cache.js";
import { heading, table } from "../lib/report.js";
import { methods } from "../lib/settings.js";
import {
  formatScores,
  gains,
  readTasks,
  scoreSystem,
  shortName,
  testSets,
} from "../lib/test-sets.js";
import { countWords } from "../lib/words.js";
import { nlp } from "../peers/wink-nlp.js";

const peers = ["ts-textrank", "wink-nlp", "node-summarizer"];
const BASELINE = "Opening of the text";
const GAIN = "Gain of `learned` over the opening";
// More than it takes to fill 100 words.
const AMPLE_SENTENCES = 20;

const joined = (articles) => articles.map(({ text }) => text).join("\n\n");

function opening({ input, options }) {
  if (options.sentences) {
    return nlp.readDoc(input.text).sentences().out().slice(0, options.sentences).join(" ");
  }
  const oldestFirst = [input].flat().sort((a, b) => (a.date ?? "").localeCompare(b.date ?? ""));
  return joined(oldestFirst.reverse());
}

/** A peer's best sentences until they fill the budget, in reading order. */
function asSummary(ranked, { input, options }) {
  const text = joined([input].flat());
  const taken = [];
  for (const sentence of ranked) {
    if (countWords(taken.join(" ")) < (options.words ?? Infinity)) taken.push(sentence);
  }
  return taken.sort((a, b) => text.indexOf(a) - text.indexOf(b)).join(" ");
}

function peerRankings(peer, tasks) {
  const adapter = new URL(`../peers/${peer}.js`, import.meta.url);
  const calls = tasks.map(({ input, options }) => [
    joined([input].flat()),
    options.sentences ?? AMPLE_SENTENCES,
  ]);
  return cached([readFileSync(adapter, "utf8"), calls], async () => {
    const { summarize } = await import(adapter);
    return calls.map((call) => summarize(...call));
  });
}

async function scoreAll(tasks) {
  const scores = {};
  for (const method of methods) {
    scores[`\`${method}\``] = await scoreSystem(
      tasks,
      async ({ input, options }) => (await summarize(input, { ...options, method })).text,
    );
  }
  scores[BASELINE] = await scoreSystem(tasks, opening);
  for (const peer of peers) {
    const rankings = await peerRankings(peer, tasks);
    scores[peer] = await scoreSystem(tasks, (task, index) => asSummary(rankings[index], task));
  }
  scores[GAIN] = gains(scores["`learned`"], scores[BASELINE]);
  return scores;
}

heading(
  "ROUGE",
  `ROUGE-1 / ROUGE-2, each ± half its 95% bootstrap interval; the gain is paired by task.
  DUC and TAC: recall at 100 words. CNN/DailyMail: F1 of three sentences.
  gistmark keeps whole sentences within the budget, and has its default settings throughout; the
  update task gives it the topic as \`query\` and the earlier articles as \`known\`.
  The opening is the first 100 words of the newest article, or the first three sentences.
  The peers get the articles joined, and give their best sentences in reading order.
  The opening and the peers are cut at 100 words in mid-sentence, which is easier.`,
);
const columns = [];
for (const name of testSets) columns.push(await scoreAll(readTasks(name)));
table(
  ["System", ...testSets.map(shortName)],
  Object.keys(columns[0]).map((system) => [
    system,
    ...columns.map((scores) => formatScores(scores[system])),
  ]),
);
