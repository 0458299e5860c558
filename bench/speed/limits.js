import { newsTexts } from "../lib/news.js";
import { withProbe } from "../lib/probe.js";
import { count, fail, heading, megabytes, milliseconds, note, table } from "../lib/report.js";
import { methods, quick } from "../lib/settings.js";

const MAX_UNITS = 20_000_000;
const MAX_ARTICLES = 10_000;
const share = quick ? 0.05 : 1;

async function atTheLimits() {
  const units = MAX_UNITS * share;
  const text = newsTexts(1, units / 5)[0].slice(0, units);
  const each = MAX_UNITS / MAX_ARTICLES;
  const articles = Array.from({ length: units / each }, (_, n) =>
    text.slice(n * each, (n + 1) * each),
  );
  note(`One call on ${count(text.length)} UTF-16 units of news, and the process's resident memory
    after it, which includes Node and the input.`);
  const rows = [];
  for (const method of methods) {
    const cells = [];
    for (const input of [text, articles]) {
      const { elapsed, resident } = await withProbe((call) => call("once", input, { method }));
      cells.push(`${milliseconds(elapsed)}, ${megabytes(resident)}`);
    }
    rows.push([`\`${method}\``, ...cells]);
  }
  table(["Method", "One text", `${count(articles.length)} articles`], rows);
}

async function pastTheLimits(call) {
  const inputs = {
    "One unit too many": "a".repeat(MAX_UNITS + 1),
    "One article too many": Array(MAX_ARTICLES + 1).fill("A short article."),
  };
  const rows = [];
  for (const [name, input] of Object.entries(inputs)) {
    const { code, elapsed, growth } = await call("refusal", input);
    if (code !== "INPUT_TOO_LARGE") fail(`${name}: ${code}.`);
    rows.push([name, `\`${code}\``, milliseconds(elapsed), megabytes(growth)]);
  }
  table(["Past a limit", "Result", "Time", "Growth of WebAssembly memory"], rows);
}

async function manyCalls(call) {
  const texts = newsTexts(199, 100);
  const optionSets = methods.map((method) => ({ method, words: 40 }));
  const rows = [];
  let done = 0;
  for (const total of [1_000, 100_000 * share]) {
    const { wasm, heap } = await call("repeat", texts, optionSets, total - done);
    rows.push([count(total), megabytes(wasm), megabytes(heap)]);
    done = total;
  }
  note("Memory in one process that calls every method in turn, on texts of 100 words.");
  table(["Calls", "WebAssembly memory", "JavaScript heap"], rows);
}

heading(
  "Limits",
  `A call takes ${count(MAX_UNITS)} UTF-16 units and ${count(MAX_ARTICLES)} articles.`,
);
await atTheLimits();
await withProbe(pastTheLimits);
await withProbe(manyCalls);
