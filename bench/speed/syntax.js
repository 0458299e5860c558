import { load } from "gistmark";
import { newsTexts } from "../lib/news.js";
import { count, heading, table } from "../lib/report.js";
import { quick } from "../lib/settings.js";
import { race } from "../lib/timing.js";

const WORDS = 700;
const { analyze, discoverPatterns } = await load({ packs: ["syntax"] });

const results = await race(
  {
    "`analyze` with `syntax`": (texts) => texts.map((text) => analyze(text, { syntax: true })),
    "`discoverPatterns`": (texts) => discoverPatterns(texts),
  },
  Array.from({ length: quick ? 2 : 30 }, () => newsTexts(10, WORDS)),
  { budget: quick ? 60 : 1500 },
);

heading(
  "Parsing",
  `The synchronous engine in Node, on sets of ten random news texts of ${WORDS} words. The time is
  that of the whole call, from the string to the JavaScript objects.`,
);
table(
  ["Call", "Words a second"],
  Object.entries(results).map(([name, time]) => [name, count((10 * WORDS * 1000) / time)]),
);
