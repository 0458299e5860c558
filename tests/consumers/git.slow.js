/** An install from git starts from a bare clone, so this also tries the build's own set-up. */
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/run.js";
import { assertResults, dropTools, emptyProject, run, temporaryFolder } from "./project.js";

/** A repository of the working tree as it stands, since npm would build only what is committed. */
async function snapshot() {
  const folder = temporaryFolder();
  await run(folder, "git", "init", "--bare");
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgSign=false"];
  const flags = [
    `--git-dir=${folder}`,
    `--work-tree=${root}`,
    ...settings.flatMap((each) => ["-c", each]),
  ];
  await run(root, "git", ...flags, "add", "--all");
  await run(root, "git", ...flags, "commit", "--no-verify", "--message=Snapshot");
  return `git+${pathToFileURL(folder)}`;
}

test("an install from a git URL builds the package", async () => {
  const project = emptyProject();
  dropTools(project);
  await run(project, "npm", "install", "--prefer-offline", await snapshot());
  assertResults(JSON.parse(await run(project, process.execPath, "node/main.js")), 2);
});
