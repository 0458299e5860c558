// Built by Vite and by webpack, neither with any configuration for gistmark.
import * as main from "gistmark";
import { fromHtml } from "gistmark/formats";
import * as worker from "gistmark/worker";
import { exercise } from "../exercise.js";

globalThis.results = fromHtml("<p>The ferry runs from Monday.</p>")
  .then(main.summarize)
  .then(() => Promise.all([exercise(main), exercise(worker)]));
