/**
 * Writes the static site to www/dist, from the built package. All but the page and its service
 * worker goes in a folder named for its contents, so that two deployments can never be mixed.
 */
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const www = dirname(fileURLToPath(import.meta.url));
const root = dirname(www);
const site = join(www, "dist");
const packageFolder = join(root, "dist");

const bundle = (options) =>
  build({
    absWorkingDir: root,
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
    // tsconfig.json maps "gistmark" to its sources. The site must use the built package.
    tsconfigRaw: { compilerOptions: { jsx: "react-jsx", jsxImportSource: "preact" } },
    ...options,
  });

/** The licence of the project, of its packs and of each library in the bundle. */
function licences(metafile) {
  const libraries = Object.keys(metafile.inputs).flatMap(
    (input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const texts = [".", "dist/packs", ...new Set(libraries.sort())].flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((name) => /licen[cs]e|notice/i.test(name))
      .map((name) => {
        const owner = folder.match(/.*node_modules\/(.*)/)?.[1] ?? "gistmark";
        return `${owner}: ${name}\n\n${readFileSync(join(root, folder, name), "utf8")}`;
      }),
  );
  // The byte-order mark tells the encoding on hosts that do not.
  return `\uFEFF${texts.join(`\n${"-".repeat(72)}\n`)}`;
}

const { outputFiles, metafile } = await bundle({
  entryPoints: ["www/src/main.tsx", "www/src/style.css"],
  outdir: site,
  format: "esm",
  splitting: true,
  metafile: true,
});
const files = new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
files.set("icon.svg", readFileSync(join(www, "icon.svg")));
// The package looks for these beside the script that it is bundled into.
const packs = ["packs/syntax.bin", "packs/wordnet.bin"];
for (const name of ["thread.js", "gistmark.wasm", ...packs]) {
  files.set(name, readFileSync(join(packageFolder, name)));
}

const page = readFileSync(join(www, "index.html"), "utf8");
const hash = createHash("sha256").update(page);
for (const [name, contents] of files) hash.update(name).update(contents);
const folder = `v-${hash.digest("hex").slice(0, 12)}`;

const inFolder = (names) => names.map((name) => `${folder}/${name}`);
const always = inFolder([...files.keys()].filter((name) => !packs.includes(name)));
const serviceWorker = await bundle({
  entryPoints: ["www/offline/service-worker.ts"],
  define: { DEPLOYMENT: JSON.stringify({ folder, always, onDemand: inFolder(packs) }) },
});

rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, folder, "packs"), { recursive: true });
for (const [name, contents] of files) writeFileSync(join(site, folder, name), contents);
writeFileSync(join(site, "index.html"), page.replaceAll("{{folder}}", folder));
writeFileSync(join(site, "service-worker.js"), serviceWorker.outputFiles[0].contents);
writeFileSync(join(site, "licences.txt"), licences(metafile));
