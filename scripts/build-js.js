/**
 * Bundles js/ into dist/. The build for browsers lies at the top, and has no bare imports of the
 * package itself, so that a plain script can load it. Node's and workerd's lie in folders below.
 */
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { wasmFile, wasmFolder } from "./build-wasm.js";
import { fromRoot, root, run } from "./run.js";

const dist = fromRoot("dist");
const SIDE_ENTRIES = ["worker", "formats", "dom", "summarizer"];

/** Wraps wasm-bindgen's glue in a function, so that a trapped instance can be replaced. */
async function glueFactory() {
  const { outputFiles } = await build({
    entryPoints: [join(wasmFolder, "gistmark_bg.js")],
    format: "iife",
    globalName: "glue",
    write: false,
  });
  return `export default function createGlue() {\n${outputFiles[0].text}\nreturn glue;\n}`;
}

/** Resolves what differs from build to build. */
function resolver({ glue, host, spawn, extension }) {
  return {
    name: "gistmark",
    setup(bundle) {
      const resolve = (filter, to) => bundle.onResolve({ filter }, ({ path }) => to(path));
      resolve(/^#host$/, () => ({ path: fromRoot("js", "hosts", `${host}.ts`) }));
      resolve(/^#spawn$/, () => ({ path: fromRoot("js", "worker", `spawn-${spawn}.ts`) }));
      resolve(/^\.\/glue\.js$/, (path) => ({ path, namespace: "glue" }));
      resolve(/\.(wasm|bin)$|^gistmark\/package\.json$/, (path) => ({ path, external: true }));
      // Entries import each other's built files, so there is one engine and one `configure`.
      resolve(/^gistmark(\/\w+)?$/, (path) => ({
        path: `./${path.split("/")[1] ?? "index"}${extension}`,
        external: true,
      }));
      bundle.onLoad({ filter: /./, namespace: "glue" }, () => ({ contents: glue }));
    },
  };
}

function entryPoints(names) {
  return Object.fromEntries([
    ["index", "js/index.ts"],
    ...names.map((name) => [name, `js/${name}/index.ts`]),
  ]);
}

async function bundleAll() {
  const glue = await glueFactory();
  const bundle = ({ host, spawn = host, extension = ".js", ...options }) =>
    build({
      absWorkingDir: root,
      bundle: true,
      packages: "external",
      format: "esm",
      target: "es2022",
      minify: true,
      outExtension: { ".js": extension },
      plugins: [resolver({ glue, host, spawn, extension })],
      logLevel: "warning",
      ...options,
    });
  // Node prints the whole line on which an uncaught error was thrown. Only its lines are cut short:
  // a cut may fall within a string, and Vite misreads an asset's address that has one.
  const node = { host: "node", platform: "node", outdir: join(dist, "node"), lineLimit: 120 };
  await Promise.all([
    bundle({
      host: "web",
      outdir: dist,
      entryPoints: { ...entryPoints(SIDE_ENTRIES), thread: "js/worker/thread.ts" },
    }),
    bundle({ ...node, entryPoints: entryPoints(SIDE_ENTRIES) }),
    bundle({
      ...node,
      entryPoints: entryPoints(SIDE_ENTRIES),
      format: "cjs",
      extension: ".cjs",
      inject: [fromRoot("scripts", "module-url.js")],
      define: { "import.meta.url": "moduleUrl" },
    }),
    bundle({
      ...node,
      entryPoints: { cli: "js/cli/main.ts" },
      splitting: true,
      chunkNames: "cli-[hash]",
    }),
    // workerd has no threads, so its "gistmark/worker" is the main entry.
    bundle({
      host: "workerd",
      outdir: join(dist, "workerd"),
      entryPoints: entryPoints(SIDE_ENTRIES.filter((name) => name !== "worker")),
    }),
  ]);
}

function copyAssets() {
  cpSync(wasmFile, join(dist, "gistmark.wasm"));
  cpSync(fromRoot("tables", "wordnet.LICENSE"), join(dist, "packs", "wordnet.LICENSE"));
  // Wrangler bundles a .bin file with no configuration, and web servers know the type.
  for (const pack of ["syntax", "wordnet"]) {
    cpSync(fromRoot("tables", `${pack}.pack`), join(dist, "packs", `${pack}.bin`));
  }
}

/** The same declarations twice: TypeScript tells the two module systems by the nearest manifest. */
function writeTypes() {
  const types = join(dist, "types");
  run(process.execPath, [
    fromRoot("node_modules/typescript/bin/tsc"),
    "--project",
    "scripts/tsconfig.types.json",
  ]);
  cpSync(types, join(dist, "types-cjs"), { recursive: true });
  writeFileSync(join(dist, "types-cjs", "package.json"), '{ "type": "commonjs" }\n');
}

export async function buildJs({ quick }) {
  rmSync(dist, { recursive: true, force: true });
  await bundleAll();
  copyAssets();
  if (!quick) writeTypes();
}
