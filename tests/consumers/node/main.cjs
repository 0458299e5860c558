const main = require("gistmark");
const worker = require("gistmark/worker");
const { fromMarkdown } = require("gistmark/formats");
const { Summarizer } = require("gistmark/summarizer");

import("../exercise.js").then(async ({ exercise }) => {
  const { text } = await fromMarkdown("The *ferry* runs from Monday.");
  await (await Summarizer.create()).summarize(text);
  console.log(JSON.stringify([await exercise(main), await exercise(worker)]));
});
