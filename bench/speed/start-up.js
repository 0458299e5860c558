import { execFileSync } from "node:child_process";
import { newsTexts } from "../lib/news.js";
import { heading, milliseconds, table, times } from "../lib/report.js";
import { benchRoot, quick } from "../lib/settings.js";
import { median } from "../lib/statistics.js";

const peers = ["node-summarizer", "wink-nlp", "ts-textrank"];
const texts = newsTexts(quick ? 3 : 11, 700);

/** The clock starts once Node is up and the text is in memory. */
function importAndSummarize(name, text) {
  const [module, call] = peers.includes(name)
    ? [`./peers/${name}.js`, "summarize(text, 4)"]
    : [name, "summarize(text)"];
  const script = `
    const text = process.argv[1];
    const started = performance.now();
    const { summarize } = await import("${module}");
    await ${call};
    const elapsed = performance.now() - started;
    console.log(String(elapsed));`;
  const args = ["--input-type=module", "--eval", script, "--", text];
  return Number(execFileSync(process.execPath, args, { cwd: benchRoot, encoding: "utf8" }));
}

heading(
  "Import and first summary",
  `From \`import\` to the summary of 700 words, in a new Node process: the median of ${texts.length}
  processes each, taken in turns.`,
);
const names = ["gistmark", ...peers];
const rounds = texts.map((text) => names.map((name) => importAndSummarize(name, text)));
const medians = names.map((_, column) => median(rounds.map((round) => round[column])));
table(
  ["Package", "Time", "÷ gistmark"],
  names.map((name, n) => [name, milliseconds(medians[n]), times(medians[n] / medians[0])]),
);
