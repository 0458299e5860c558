import { summarize } from "gistmark";
import { readCorpus, subset } from "../lib/corpora.js";
import { heading, note, percent, table } from "../lib/report.js";
import { mean } from "../lib/statistics.js";

const CATEGORIES = {
  "Accidents and Natural Disasters": "accident",
  Attacks: "attack",
  "Health and Safety": "health",
  "Endangered Resources": "resources",
  "Investigations and Trials": "investigation",
};
const names = Object.values(CATEGORIES);

const guided = (input, category) => summarize(input, { category, method: "lead" });
const share = (records, test) => percent(mean(records.map((record) => Number(test(record)))));
const isAnswered = (aspects, name) => aspects.some((each) => each.name === name && each.answer);

const clusters = [];
for (const { documents, category } of subset(readCorpus("multi/tac2010-test"), 12)) {
  const truth = CATEGORIES[category];
  const found = (await guided(documents, "auto")).category;
  clusters.push({ truth, found, aspects: (await guided(documents, truth)).aspects });
}

heading(
  "Guided summaries",
  `The category that \`"auto"\` gives each cluster of TAC 2010, against NIST's: right for
  ${share(clusters, ({ truth, found }) => truth === found)} of ${clusters.length}. The last column
  is the share of aspects that have an answer, right or wrong, when the category is given.`,
);
table(
  ["Category", ...names, "none", "Answered"],
  names.map((name) => {
    const own = clusters.filter(({ truth }) => truth === name);
    const counts = [...names, undefined].map(
      (as) => own.filter(({ found }) => found === as).length,
    );
    const aspects = own.flatMap((cluster) => cluster.aspects);
    return [name, ...counts, share(aspects, ({ answer }) => answer !== null)];
  }),
);

const events = clusters.filter(({ truth }) => truth === "accident" || truth === "attack");
const basics = ["what", "when", "where"];
note(`How many of the ${events.length} accidents and attacks have an answer:`);
table(
  ["", ...basics, "All three"],
  [
    [
      "Answered",
      ...basics.map((name) => share(events, ({ aspects }) => isAnswered(aspects, name))),
      share(events, ({ aspects }) => basics.every((name) => isAnswered(aspects, name))),
    ],
  ],
);

note(
  `The share of BBC articles that get a category, by the section that printed them. It bounds the
  false categories from above, since every section also reports trials and the like. The model was
  trained on these articles, nearly all without labels.`,
);
const articles = readCorpus("news/bbc");
const rows = [];
for (const section of ["politics", "sport", "business", "entertainment", "tech"]) {
  const found = [];
  const own = articles.filter(({ id }) => id.startsWith(`bbc-${section}-`));
  for (const article of subset(own)) found.push((await guided(article, "auto")).category);
  rows.push([section, found.length, ...names.map((name) => share(found, (each) => each === name))]);
}
table(["Section", "Articles", ...names], rows);
