/** An install from git starts from a bare clone, so this also tries the build's own set-up. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/run.js";
import { dropTools, emptyProject, run } from "./project.js";

test("an install from a git URL builds the package", async () => {
  const project = emptyProject();
  dropTools(project);
  await run(project, "npm", "install", "--prefer-offline", `git+${pathToFileURL(root)}`);
  // npm builds the last commit, which need not give the scores that the working tree does.
  const [main, worker] = JSON.parse(await run(project, process.execPath, "node/main.js"));
  assert.equal(main.summary.sentences.length, 2);
  assert.equal(main.withWordnet.sentences.length, 1);
  assert.equal(main.withSyntax.sentences[0].tokens[1].text, "flood");
  assert.deepEqual(worker, main);
});
