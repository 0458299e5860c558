import { exercise } from "./exercise.js";
import * as gistmark from "./gistmark/index.js";

globalThis.results = Promise.all([exercise(gistmark)]);
