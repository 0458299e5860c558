import { inChromium } from "../lib/chromium.js";
import { contest } from "../lib/contest.js";
import { newsTexts } from "../lib/news.js";
import { count, heading, milliseconds, table, times } from "../lib/report.js";
import { quick } from "../lib/settings.js";
import * as nodeSummarizer from "../peers/node-summarizer.js";

const sizes = [
  { words: 700, amount: quick ? 100 : 1000 },
  { words: 7_000, amount: quick ? 10 : 100 },
  ...(quick ? [] : [{ words: 70_000, amount: 10 }]),
];
const budget = quick ? 200 : 1000;

async function report(runtime, run) {
  const columns = [];
  for (const { texts } of sizes) columns.push(await run(texts));
  const row = (label, cell) => [label, ...columns.map(cell)];
  table(
    [runtime, ...sizes.map(({ words }) => `${count(words)} words`)],
    [
      ...Object.keys(columns[0]).map((name) => row(name, (each) => milliseconds(each[name]))),
      row("Fastest peer ÷ gistmark", ({ gistmark, ...peers }) =>
        times(Math.min(...Object.values(peers)) / gistmark),
      ),
      row("wink-nlp ÷ gistmark", (each) => times(each["wink-nlp"] / each.gistmark)),
    ],
  );
}

heading(
  "Beside the peers",
  `The default, async \`summarize\`, from string to result, on random news:
  ${sizes.map(({ amount }) => count(amount)).join(", ")} different texts for the sizes in turn.
  The summarizers take turns, and each figure is the median turn after a warm-up. A peer that needs
  over a second for one text runs once. node-summarizer does not run in browsers.`,
);
for (const size of sizes) size.texts = newsTexts(size.amount, size.words);
await report("Node", (texts) => contest(texts, budget, { "node-summarizer": nodeSummarizer }));
await inChromium("lib/contest.js", (call, name) =>
  report(name, (texts) => call("contest", texts, budget)),
);
