import { summarize } from "gistmark";
import { heading, percent, table } from "../lib/report.js";
import { methods } from "../lib/settings.js";
import { mean } from "../lib/statistics.js";
import { readTasks, shortName, testSets } from "../lib/test-sets.js";

const LEANING = `He She They His Her Their Its These Those But However Yet And Also Meanwhile
  Moreover Furthermore Nevertheless Nonetheless Instead Therefore Thus`.split(/\s+/);
// These often lean on nothing, as in "It was raining" and "This year".
const DOUBTFUL = ["It", "This", "That", "Such", "Then", "Still", "So"];

const firstWord = (text) => text.match(/[\p{L}\p{N}]+/u)?.[0];

/** The first words of the sentences that do not directly follow the one before in their article. */
function detachedOpeners({ sentences, candidates }) {
  const isSame = (a, b) => a?.article === b.article && a.start === b.start;
  return sentences
    .filter((sentence, index) => {
      const before = candidates[candidates.findIndex((each) => isSame(each, sentence)) - 1];
      return before?.article === sentence.article && !isSame(sentences[index - 1], before);
    })
    .map(({ text }) => firstWord(text));
}

async function danglingShares(tasks, method) {
  const openers = [];
  for (const { input, options } of tasks) {
    openers.push(detachedOpeners(await summarize(input, { ...options, method, explain: true })));
  }
  const share = (words) =>
    percent(mean(openers.map((found) => Number(found.some((word) => words.includes(word))))));
  return `${share(LEANING)} (${share([...LEANING, ...DOUBTFUL])})`;
}

heading(
  "Dangling openers",
  `The share of summaries with a sentence that starts with a leaning word, and does not directly
  follow the body sentence before it in its article. The words: ${LEANING.join(", ")}.
  The figure in brackets also counts ${DOUBTFUL.join(", ")}.`,
);
const rows = methods.map((method) => [`\`${method}\``]);
for (const name of testSets) {
  const tasks = readTasks(name);
  for (const [row, method] of methods.entries()) {
    rows[row].push(await danglingShares(tasks, method));
  }
}
table(["Method", ...testSets.map(shortName)], rows);
