import { GistmarkError } from "../error.js";
import type { ErrorCode, Pack } from "../types.js";
import { Instance } from "./instance.js";

/** WebAssembly memory never shrinks, so past this size the collector may take the whole instance. */
const MAX_KEPT_BYTES = 128 * 2 ** 20;

/** What the module throws when it turns a call down. */
type Refusal = [code: ErrorCode, message: string, pack?: Pack];

/** The compiled module and the packs, from which a new instance can be made at any time. */
export class Runtime {
  readonly #module: WebAssembly.Module;
  readonly #packs = new Map<Pack, Uint8Array>();
  #kept: Instance | undefined;
  #spare: WeakRef<Instance> | undefined;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
    this.#kept = new Instance(module);
  }

  addPack(pack: Pack, bytes: Uint8Array): void {
    this.use((instance) => instance.addPack(pack, bytes));
    this.#packs.set(pack, bytes);
  }

  /**
   * Runs `work`, on the instance that an earlier step used if one is given. Anything thrown but a
   * refusal may have left the instance half-way through a change, so it is not used for a new call.
   */
  use<T>(work: (instance: Instance) => T, instance = this.#current()): T {
    try {
      return work(instance);
    } catch (error) {
      if (Array.isArray(error)) {
        const [code, message, pack] = error as Refusal;
        throw new GistmarkError(code, message, { pack });
      }
      instance.isBroken = true;
      throw error;
    } finally {
      if (instance === this.#kept && instance.size > MAX_KEPT_BYTES) {
        this.#spare = new WeakRef(instance);
        this.#kept = undefined;
      }
    }
  }

  #current(): Instance {
    const alive = this.#kept ?? this.#spare?.deref();
    if (alive && !alive.isBroken) return alive;
    const instance = new Instance(this.#module);
    for (const [pack, bytes] of this.#packs) instance.addPack(pack, bytes);
    return (this.#kept = instance);
  }
}
