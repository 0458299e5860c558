// `npm run bench [-- section… --quick]`: the speed and size tables, one file per section in speed/.
import { runSections } from "./lib/sections.js";

runSections("speed");
