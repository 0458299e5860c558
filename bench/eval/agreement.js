import { execFileSync } from "node:child_process";
import { choice, choices } from "../lib/choices.js";
import { inChromium } from "../lib/chromium.js";
import { count, fail, heading, table } from "../lib/report.js";
import { methods, projectRoot } from "../lib/settings.js";
import { readTasks, shortName, testSets } from "../lib/test-sets.js";

function nativeChoices(tasks) {
  const calls = tasks.flatMap(({ input, options }) =>
    methods.map((method) => JSON.stringify({ input, options: { ...options, method } })),
  );
  const output = execFileSync("cargo", ["run", "--quiet", "--release", "--example", "batch"], {
    cwd: projectRoot,
    input: calls.join("\n"),
    stdio: ["pipe", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return output
    .trimEnd()
    .split("\n")
    .map((line) => choice(JSON.parse(line)));
}

heading(
  "The same on every platform",
  `Every method on every task of each test set: how many summaries have the same sentences, in the
  same order and with the same ranks, as in Node.`,
);
await inChromium("lib/choices.js", async (call, browser) => {
  const rows = [];
  for (const name of testSets) {
    const tasks = readTasks(name).map(({ input, options }) => ({ input, options }));
    const node = await choices(tasks, methods);
    const same = [nativeChoices(tasks), await call("choices", tasks, methods)].map(
      (other) => node.filter((each, index) => each === other[index]).length,
    );
    if (same.some((amount) => amount !== node.length)) fail(`the platforms differ on ${name}.`);
    rows.push([shortName(name), ...[node.length, ...same].map(count)]);
  }
  table(["Test set", "Summaries", "Same natively", `Same in ${browser}`], rows);
});
