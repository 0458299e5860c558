/** Loads each asset once. A failure is not remembered, so the next call tries again. */
import { Runtime } from "../binding/runtime.js";
import type { AssetName } from "../hosts/host.js";
import type { Pack } from "../types.js";
import { type Asset, loadFailure } from "./assets.js";

const WASM_MAGIC = [0, 0x61, 0x73, 0x6d];

function compile(content: Asset["content"]): WebAssembly.Module | Promise<WebAssembly.Module> {
  if (!ArrayBuffer.isView(content)) return content;
  const bytes = content as Uint8Array<ArrayBuffer>;
  // Many servers answer a wrong path with their home page and a status of 200.
  if (WASM_MAGIC.some((byte, at) => bytes[at] !== byte))
    throw new Error("it is not a WebAssembly file");
  return WebAssembly.compile(bytes);
}

export class Loader {
  /** Set once the module has loaded, so that later calls need not wait for a promise. */
  runtime: Runtime | undefined;
  readonly #read: (name: AssetName) => Promise<Asset>;
  readonly #loads = new Map<AssetName, Promise<unknown>>();

  constructor(read: (name: AssetName) => Promise<Asset>) {
    this.#read = read;
  }

  /** The runtime, with at least these packs. All downloads run side by side. */
  async load(packs: readonly Pack[] = []): Promise<Runtime> {
    const started = this.#once(
      "wasm",
      async (content) => (this.runtime = new Runtime(await compile(content))),
    );
    const added = packs.map((pack) =>
      this.#once(pack, async (content) => (await started).addPack(pack, content as Uint8Array)),
    );
    const [runtime] = await Promise.all([started, ...added]);
    return runtime;
  }

  #once<T>(name: AssetName, use: (content: Asset["content"]) => Promise<T>): Promise<T> {
    let load = this.#loads.get(name) as Promise<T> | undefined;
    if (!load) {
      load = this.#read(name).then(({ content, origin }) =>
        use(content).catch((cause: unknown) => Promise.reject(loadFailure(name, origin, cause))),
      );
      this.#loads.set(name, load);
      load.catch(() => this.#loads.delete(name));
    }
    return load;
  }
}

let current: { revision: number; loader: Loader } | undefined;

/** This thread's loader, which starts afresh whenever the sources have been configured anew. */
export function loaderFor(revision: number, read: (name: AssetName) => Promise<Asset>): Loader {
  if (current?.revision !== revision) current = { revision, loader: new Loader(read) };
  return current.loader;
}
