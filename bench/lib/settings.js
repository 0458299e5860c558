import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const benchRoot = dirname(dirname(fileURLToPath(import.meta.url)));
export const projectRoot = dirname(benchRoot);

/** True under `--quick`, when a section only has to show that it runs. */
export const quick = Boolean(process.env.GISTMARK_QUICK);

export const methods = ["learned", "weighted", "synsem", "hierarchy", "lead"];

/** A file of the built package. */
export const packageFile = (...path) => join(benchRoot, "node_modules", "gistmark", ...path);
