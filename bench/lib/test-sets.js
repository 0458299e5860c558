import { rouge } from "gistmark";
import { readCorpus, subset } from "./corpora.js";
import { points } from "./report.js";
import { bootstrap } from "./statistics.js";

export const testSets = [
  "single/duc2001-test",
  "single/cnndm-test",
  "multi/duc2004-test",
  "multi/tac2010-test",
  "multi/duc2007-update-test",
];

/** A corpus's name without its folder. */
export const shortName = (name) => name.split("/").at(-1);

/**
 * A corpus of single/ or multi/ as tasks: `summarize(input, options)` is to match `references`.
 * Of an update corpus, only the sets that have something already read are tasks.
 */
export function readTasks(name) {
  const records = readCorpus(name).filter(({ background }) => background?.length !== 0);
  return subset(records).map((record) => {
    const { documents, text, headline, date, title, narrative, background, references } = record;
    const options = name.includes("cnndm") ? { sentences: 3 } : { words: 100 };
    if (background) Object.assign(options, { query: `${title}. ${narrative}`, known: background });
    return { input: documents ?? { text, headline, date }, options, references, record };
  });
}

// The published figures count only a-z and 0-9 as letters, and `rouge` counts every script's.
const asciiOnly = (text) => text.toLowerCase().replace(/[^\s!-~]/g, "-");

/** ROUGE-1 and ROUGE-2 of a summary: recall under a budget of words, else F1 with nothing cut. */
export async function score(summary, { options: { words }, references }) {
  const cut = words ? { words } : {};
  const { rouge1, rouge2 } = await rouge(asciiOnly(summary), references.map(asciiOnly), cut);
  const measure = words ? "recall" : "f1";
  return { rouge1: rouge1[measure], rouge2: rouge2[measure] };
}

/** The score on each task of a system, which is a function from a task to a summary's text. */
export async function scoreSystem(tasks, system) {
  const scores = [];
  for (const [index, task] of tasks.entries()) {
    scores.push(await score(await system(task, index), task));
  }
  return scores;
}

/** "44.93 ±1.20 / 20.25 ±1.41": the means, each with half the width of its 95% interval. */
export function formatScores(scores) {
  return ["rouge1", "rouge2"]
    .map((metric) => bootstrap(scores.map((each) => each[metric])))
    .map(({ value, low, high }) => `${points(value)} ±${points((high - low) / 2)}`)
    .join(" / ");
}

/** Task by task, how far one system's scores lie above another's. */
export function gains(scores, baseline) {
  return scores.map(({ rouge1, rouge2 }, index) => ({
    rouge1: rouge1 - baseline[index].rouge1,
    rouge2: rouge2 - baseline[index].rouge2,
  }));
}
