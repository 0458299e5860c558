// Also run by Deno and Bun. Nothing stops the worker: the process must end by itself.
import * as main from "gistmark";
import * as worker from "gistmark/worker";
import { exercise } from "../exercise.js";

console.log(JSON.stringify([await exercise(main), await exercise(worker)]));
