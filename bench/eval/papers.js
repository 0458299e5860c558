import { discoverPatterns, summarize, tune } from "gistmark";
import { count, fail, heading, milliseconds, note, percent, table } from "../lib/report.js";
import { quick } from "../lib/settings.js";
import { mean } from "../lib/statistics.js";
import { formatScores, gains, readTasks, scoreSystem, shortName } from "../lib/test-sets.js";

const PAPERS_TABLE = {
  position: { variant: "P1", contribution: 277 },
  length: { variant: "L2", contribution: 8 },
  tfidf: { variant: "T1", contribution: 96 },
  headline: { variant: "H2", contribution: 18 },
  patterns: { variant: null, contribution: 2 },
};
const LEVELS = ["entityTypes", "date", "entityDensity", "synsem"];
const [types, date, density, synsem] = LEVELS;
const VARIANTS = {
  "The paper's system": {},
  "Without Level 3": { levels: [types, date, synsem] },
  "Levels 3 and 4 reversed": { levels: [types, date, synsem, density] },
  "Without Level 4": { levels: [types, date, density] },
  "Level 4 first": { levels: [synsem, types, date, density] },
  "Weighted sum": { combine: "linear" },
  "Quotes kept": { dropQuotes: false },
  "Known at 30%": { knownOverlap: 0.3 },
  "Known at 70%": { knownOverlap: 0.7 },
};

/** Each task's score when summarized with the options that `optionsFor` adds. */
const scoreWith = (tasks, optionsFor) =>
  scoreSystem(
    tasks,
    async (task) => (await summarize(task.input, { ...task.options, ...optionsFor(task) })).text,
  );

async function reportSearch() {
  heading(
    "The weight search",
    `\`tune\` with its defaults on duc2001-train, beside Table 1 of Sekine and Nobata.
    A contribution is a weight times its score's standard deviation. The two sets of weights differ
    in scale, so compare the shares.`,
  );
  const examples = readTasks("single/duc2001-train").map(({ input, references, record }) => ({
    input,
    references,
    topic: record.topic,
  }));
  const started = performance.now();
  const tuning = await tune(examples);
  const elapsed = performance.now() - started;
  const total = (rows) => rows.reduce((sum, { contribution }) => sum + contribution, 0);
  table(
    ["Score", "Function", "Weight", "Contribution", "Share", "Paper's function", "Paper's share"],
    tuning.contributions.map(({ feature, variant, contribution }) => [
      feature,
      variant ?? "-",
      tuning.options.weighted.weights[feature],
      contribution.toFixed(4),
      percent(contribution / total(tuning.contributions)),
      PAPERS_TABLE[feature].variant ?? "-",
      percent(PAPERS_TABLE[feature].contribution / total(Object.values(PAPERS_TABLE))),
    ]),
  );
  note(`The search over ${examples.length} articles took ${milliseconds(elapsed)}, with parsing.`);
  return tuning.options;
}

async function patternsByTopic(tasks) {
  const patterns = new Map();
  for (const topic of new Set(tasks.map(({ record }) => record.topic))) {
    const articles = tasks.filter(({ record }) => record.topic === topic).map(({ input }) => input);
    patterns.set(topic, await discoverPatterns(articles));
  }
  return patterns;
}

async function reportWeighted(tuned) {
  heading(
    "Sekine and Nobata's system",
    `ROUGE-1 / ROUGE-2 recall on duc2001-test, in whole sentences within 100 words, each ± half its
    95% interval. As in the paper, patterns are learned from each article's own document set.`,
  );
  const tasks = readTasks("single/duc2001-test");
  const byTopic = await patternsByTopic(tasks);
  const withPatterns = (settings) =>
    scoreWith(tasks, ({ record }) => ({
      method: "weighted",
      weighted: { ...settings, patterns: byTopic.get(record.topic) },
    }));
  const lead = await scoreWith(tasks, () => ({ method: "lead" }));
  const plain = await scoreWith(tasks, () => ({ method: "weighted" }));
  const patterned = await withPatterns({});
  const systems = {
    "`weighted`": plain,
    "`weighted`, with patterns": patterned,
    "The search's own functions": await scoreWith(tasks, () => tuned),
    "The search's own functions, with patterns": await withPatterns(tuned.weighted),
  };
  table(
    ["System", "Score", "Gain over `lead`"],
    [
      ["`lead`", formatScores(lead)],
      ...Object.entries(systems).map(([name, scores]) => [
        name,
        formatScores(scores),
        formatScores(gains(scores, lead)),
      ]),
    ],
  );
  note(`Patterns change \`weighted\` by ${formatScores(gains(patterned, plain))}.`);
  const beatsLead = (metric) => mean(gains(plain, lead).map((gain) => gain[metric])) > 0;
  if (!quick && !["rouge1", "rouge2"].every(beatsLead)) fail("`weighted` does not beat `lead`.");
}

/** Every candidate of every task, as the hierarchy explains it. */
async function candidatesOf(tasks, hierarchy) {
  const candidates = [];
  for (const { input, options } of tasks) {
    const settings = { ...options, method: "hierarchy", hierarchy, explain: true };
    candidates.push(...(await summarize(input, settings)).candidates);
  }
  return candidates;
}

function decisionRow(name, candidates) {
  const share = (level) => mean(candidates.map(({ decidedBy }) => Number(decidedBy === level)));
  return [name, count(candidates.length), ...[...LEVELS, undefined].map(share).map(percent)];
}

async function reportHierarchy() {
  heading(
    "Barrera and Verma's system",
    `ROUGE-1 / ROUGE-2 recall at 100 words of \`hierarchy\` and its variants.
    The update task passes the topic as \`query\` and the earlier articles as \`known\`.`,
  );
  const sets = ["multi/tac2010-test", "multi/duc2007-update-test"].map((name) => ({
    name: shortName(name),
    tasks: readTasks(name),
  }));
  const rows = [];
  for (const [name, hierarchy] of Object.entries(VARIANTS)) {
    const row = [name];
    for (const { tasks } of sets) {
      const applies = !hierarchy.knownOverlap || tasks[0].options.known;
      const options = { method: "hierarchy", hierarchy };
      row.push(applies ? formatScores(await scoreWith(tasks, () => options)) : "-");
    }
    rows.push(row);
  }
  table(["Variant", ...sets.map(({ name }) => name)], rows);

  note(`The level that set a sentence above the next in rank. "None" is input order, the query, or
    the end of the ranking. The paper says that Level 4 is rarely reached.`);
  const decisions = [];
  for (const { name, tasks } of sets) {
    const all = await candidatesOf(tasks, {});
    const ranked = all.filter(({ rank }) => rank !== null);
    const chosen = ranked.filter((candidate) => candidate.chosen);
    decisions.push(decisionRow(`${name}: chosen`, chosen), decisionRow(`${name}: all`, ranked));
    for (const [variant, hierarchy] of Object.entries(VARIANTS)) {
      if (!hierarchy.levels) continue;
      const chosen = (await candidatesOf(tasks, hierarchy)).filter((each) => each.chosen);
      decisions.push(decisionRow(`${name}: chosen, ${variant.replace("With", "with")}`, chosen));
    }
  }
  table(["Sentences", "Count", "Level 1", "Level 2", "Level 3", "Level 4", "None"], decisions);
}

await reportWeighted(await reportSearch());
await reportHierarchy();
