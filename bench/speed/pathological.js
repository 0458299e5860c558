import { load } from "gistmark";
import { newsTexts } from "../lib/news.js";
import { heading, milliseconds, table, times } from "../lib/report.js";
import { methods, quick } from "../lib/settings.js";
import { seededRandom } from "../lib/statistics.js";
import { race } from "../lib/timing.js";

const { summarize } = await load({ packs: ["wordnet"] });
const scale = quick ? 0.1 : 1;
const random = seededRandom();
const letter = (first) => String.fromCharCode(first.charCodeAt(0) + random(26));
const capitalized = () => letter("A") + Array.from({ length: 5 }, () => letter("a")).join("");

/** Each makes its text at a share of the full size. */
const texts = {
  "A word of 2 MB": (share) => "a".repeat(2e6 * share),
  "A million full stops": (share) => ".".repeat(1e6 * share),
  "A million quotation marks": (share) => '"'.repeat(1e6 * share),
  "300,000 words with no punctuation": (share) =>
    newsTexts(1, Math.round(3e5 * share))[0].replace(/[^\p{L}\p{N}]+/gu, " "),
  "One sentence 50,000 times": (share) =>
    "The council closed the bridge on Friday. ".repeat(5e4 * share),
  "300,000 capitalised words": (share) =>
    Array.from({ length: 3e5 * share }, capitalized).join(" "),
};

heading(
  "Pathological text",
  "The time of one summary. In brackets is its ratio to the time for a tenth of the text.",
);
const rows = [];
for (const [name, make] of Object.entries(texts)) {
  const [tenth, whole] = [make(scale / 10), make(scale)];
  const row = [name];
  for (const method of methods) {
    const runs = {
      small: () => summarize(tenth, { method }),
      large: () => summarize(whole, { method }),
    };
    const { small, large } = await race(runs, [null], { budget: quick ? 20 : 120 });
    row.push(`${milliseconds(large)} (${times(large / small)})`);
  }
  rows.push(row);
}
table(["Text", ...methods.map((method) => `\`${method}\``)], rows);
