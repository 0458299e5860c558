/** An install from git starts from a bare clone, so this also tries the build's own set-up. */
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/run.js";
import { assertResults, dropTools, emptyProject, run } from "./project.js";

test("an install from a git URL builds the package", async () => {
  const project = emptyProject();
  dropTools(project);
  await run(project, "npm", "install", "--prefer-offline", `git+${pathToFileURL(root)}`);
  assertResults(JSON.parse(await run(project, process.execPath, "node/main.js")), 2);
});
