// `npm run eval [-- section… --quick]`: the quality tables, one file per section in eval/.
import { runSections } from "./lib/sections.js";

runSections("eval");
