import { existsSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { packageFile, projectRoot } from "./settings.js";

/** Makes `import "gistmark"` find this checkout's build, or the one in GISTMARK_PACKAGE. */
export function linkPackage() {
  const built = resolve(process.env.GISTMARK_PACKAGE ?? projectRoot);
  if (!existsSync(join(built, "dist"))) {
    console.error(`${built} has no dist folder. Run "npm run build" first.`);
    process.exit(2);
  }
  const link = packageFile();
  rmSync(link, { force: true });
  symlinkSync(built, link, "junction");
}
