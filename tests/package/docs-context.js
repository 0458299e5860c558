/** The names that an example in the docs may use without defining them. */
import * as gistmark from "gistmark";
import { examples, flood, quakes } from "./samples.js";

const summary = "A flood closed the Velmouth bridge.";

Object.assign(globalThis, gistmark, {
  text: flood,
  article: flood,
  pasted: flood,
  articles: quakes,
  related: quakes,
  quakeReports: quakes,
  archive: quakes,
  yesterday: quakes.slice(0, 3),
  today: quakes.slice(3),
  examples,
  summary,
  itsSummary: summary,
  references: [summary],
  tuning: await gistmark.tune(examples.slice(0, 1)),
});
