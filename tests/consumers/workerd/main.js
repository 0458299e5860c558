import * as main from "gistmark";
import * as worker from "gistmark/worker";
import { exercise } from "../exercise.js";

export default {
  fetch: async () => Response.json([await exercise(main), await exercise(worker)]),
};
