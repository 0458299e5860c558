import { exercise } from "../exercise.js";
import * as gistmark from "../node_modules/gistmark/dist/index.js";

exercise(gistmark).then(postMessage, (error) => postMessage(error.message));
