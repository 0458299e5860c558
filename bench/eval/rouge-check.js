import { readCorpus } from "../lib/corpora.js";
import { fail, heading, points, table } from "../lib/report.js";
import { mean } from "../lib/statistics.js";
import { score } from "../lib/test-sets.js";

const TOLERANCE = 0.1;
const checks = [
  { corpus: "duc2004", system: "ICSISumm", expected: [38.09, 9.76] },
  { corpus: "duc2004", system: "DPP", expected: [39.42, 9.58] },
  { corpus: "duc2007-update", system: "40", expected: [36.14, 10.47] },
];

heading(
  "The ROUGE scorer",
  `ROUGE-1 / ROUGE-2 recall of published systems' own summaries, by gistmark's \`rouge\` and by an
  independent scorer with the same rules. They must agree within ${TOLERANCE}.`,
);

const rows = [];
const disagreeing = [];
for (const { corpus, system, expected } of checks) {
  const summaries = readCorpus(`multi/${corpus}-systems`).filter((each) => each.system === system);
  const clusters = readCorpus(`multi/${corpus}-test`).filter(({ set }) => set !== "A");
  const scores = [];
  for (const { id, references } of clusters) {
    const { summary } = summaries.find(({ cluster }) => cluster === id);
    scores.push(await score(summary, { options: { words: 100 }, references }));
  }
  const found = ["rouge1", "rouge2"].map((metric) => mean(scores.map((each) => each[metric])));
  const agrees = found.every((share, n) => Math.abs(100 * share - expected[n]) <= TOLERANCE);
  if (!agrees) disagreeing.push(system);
  rows.push([
    `${corpus}: ${system}`,
    found.map((share) => points(share)).join(" / "),
    expected.join(" / "),
  ]);
}
table(["System", "gistmark's scorer", "Check value"], rows);
if (disagreeing.length > 0) fail(`the scorers disagree on ${disagreeing.join(", ")}.`);
