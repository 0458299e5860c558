/** Finds and reads the module and the packs. */
import { host } from "#host";
import { type Check, fields, satisfying, tagOf } from "../checks/shape.js";
import { GistmarkError } from "../error.js";
import type { AssetName } from "../hosts/host.js";
import type { Assets, Source } from "../types.js";

export interface Asset {
  content: Uint8Array<ArrayBuffer> | WebAssembly.Module;
  /** Where it came from, for messages. */
  origin: string;
}

const SOURCE_TAGS = ["String", "URL", "Response", "ArrayBuffer", "Promise"];
const MODULE_TAG = "WebAssembly.Module";

function source(expected: string, tags: string[]): Check<never> {
  return satisfying(expected, (value) => tags.includes(tagOf(value)) || ArrayBuffer.isView(value));
}

const pack = source("a URL, a Response or bytes", SOURCE_TAGS);
const checkAssets = fields<Assets>({
  wasm: source("a URL, a Response, bytes or a compiled module", [...SOURCE_TAGS, MODULE_TAG]),
  syntax: pack,
  wordnet: pack,
});

export function loadFailure(name: AssetName, origin: string, cause: unknown): GistmarkError {
  const what = name === "wasm" ? "its WebAssembly module" : `the "${name}" pack`;
  const file = name === "wasm" ? "gistmark.wasm" : `packs/${name}.bin`;
  const reason = (cause instanceof Error ? cause.message : String(cause)).replace(/\.$/, "");
  return new GistmarkError(
    "LOAD_FAILED",
    `gistmark could not load ${what} from ${origin}: ${reason}. Call again to retry, ` +
      `or say where "gistmark/${file}" is with configure({ ${name}: url }).`,
    { cause },
  );
}

function originOf(from: Source | WebAssembly.Module): string | undefined {
  const tag = tagOf(from);
  if (tag === "Response") return (from as Response).url || undefined;
  // A data URL holds the whole file.
  if (tag === "String" || tag === "URL")
    return (from as string | URL).toString().replace(/^(data:[^,]*).*/s, "$1");
  return undefined;
}

async function bodyOf(response: Response): Promise<Uint8Array<ArrayBuffer>> {
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

// Values are told apart by their tags: in Node, merely naming `Response` loads its HTTP client.
async function read(from: Source | WebAssembly.Module): Promise<Asset["content"]> {
  const tag = tagOf(from);
  if (tag === MODULE_TAG) return from;
  // The clone leaves the original to be read again, by a retry or by a worker.
  if (tag === "Response") return bodyOf((from as Response).clone());
  if (tag === "ArrayBuffer") return new Uint8Array(from as ArrayBuffer);
  if (ArrayBuffer.isView(from))
    return new Uint8Array(from.buffer as ArrayBuffer, from.byteOffset, from.byteLength);

  const address = (from as string | URL).toString();
  const isPage = typeof location === "object";
  const isFileUrl = address.startsWith("file:");
  const isPath = !isPage && !/^(https?|data|blob):/.test(address);
  // Unlike an import, this is invisible to bundlers and costs nothing at start-up.
  const files = (isFileUrl || isPath) && globalThis.process?.getBuiltinModule?.("node:fs");
  return files
    ? files.readFileSync(isFileUrl ? new URL(address) : address)
    : bodyOf(await fetch(address));
}

/** Where each asset is to come from: as configured, or else as the host finds it. */
export class Sources {
  /** Rises with each change, so that whoever keeps a loaded asset can tell that it is stale. */
  revision = 0;
  #configured: Assets = {};

  configure(assets: unknown): void {
    const checked = checkAssets(assets, "assets");
    // A promise that fails is reported when it is needed, and must not end the process before.
    for (const from of Object.values(checked)) Promise.resolve(from).catch(() => {});
    Object.assign(this.#configured, checked);
    this.revision++;
  }

  async read(name: AssetName): Promise<Asset> {
    let origin = this.#configured[name] ? "what configure() was given" : "the package";
    try {
      const from = await Promise.resolve(this.#configured[name] ?? host[name]());
      origin = originOf(from) ?? origin;
      return { content: await read(from), origin };
    } catch (cause) {
      throw loadFailure(name, origin, cause);
    }
  }
}
