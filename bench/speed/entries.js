import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { inChromium } from "../lib/chromium.js";
import { timeEntries } from "../lib/entry-calls.js";
import { newsTexts } from "../lib/news.js";
import { count, heading, milliseconds, table } from "../lib/report.js";
import { packageFile, quick } from "../lib/settings.js";
import { race } from "../lib/timing.js";

const budget = quick ? 50 : 300;
const texts = newsTexts(100, 700);

async function commandLine() {
  const { bin } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const node = (args, input) =>
    execFileSync(process.execPath, args, { input, stdio: ["pipe", "ignore", "inherit"] });
  const gistmark = (args, input) => node([packageFile(bin.gistmark ?? bin), ...args], input);
  const records = newsTexts(quick ? 200 : 5_000, 700).map((text) => JSON.stringify({ text }));
  const batch = Buffer.from(records.join("\n"));
  const runs = {
    "Node alone": () => node(["--eval", ""]),
    "One text": (text) => gistmark([], text),
    "One HTML page": (text) => gistmark(["--format", "html"], `<body><p>${text}</p></body>`),
    [`A batch of ${count(records.length)} texts`]: () => gistmark(["--jsonl"], batch),
  };
  const results = await race(runs, texts, { budget: 3 * budget });
  table(
    ["Command line, start to exit", "Time"],
    Object.entries(results).map(([name, elapsed]) => [name, milliseconds(elapsed)]),
  );
}

heading("Every entry", "The time per call, on random news texts of 700 words.");
const node = await timeEntries(texts, budget);
await inChromium("lib/entry-calls.js", async (call, browser) => {
  const chromium = await call("timeEntries", texts, budget);
  table(
    ["Call", "Node", browser],
    Object.entries(chromium).map(([name, elapsed]) => [
      name,
      node[name] ? milliseconds(node[name]) : "",
      milliseconds(elapsed),
    ]),
  );
});
await commandLine();
