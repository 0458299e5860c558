/** One instance of the module, and the way texts get into it. */
import createGlue, { type Engine, type Glue } from "./glue.js";
import type { CheckedArticle } from "../checks/input.js";
import type { Budget, Pack } from "../types.js";
import { Slots } from "./slots.js";
import { Tape } from "./tape.js";

/** As in src/wasm/inbox.rs. */
export const enum Field {
  More,
  Article,
  Background,
  Headline,
  Date,
  Reference,
  Subject,
}

/** In the order of `Unit` in src/wasm/options.rs. */
const UNITS = ["words", "sentences", "characters", "ratio"] as const;
const MAX_BYTES_PER_UNIT = 3;
/** A long text gets this much room beyond its length, and more only if it proves to need it. */
const SPARE_BYTES = 1 << 20;

const encoder = new TextEncoder();

export class Instance {
  /** Set after a trap, which unwinds nothing: locks stay taken and memory stays lost. */
  isBroken = false;
  readonly glue: Glue;
  readonly engine: Engine;
  readonly slots = new Slots();
  readonly #memory: WebAssembly.Memory;
  readonly #names: string[];

  constructor(module: WebAssembly.Module) {
    this.glue = createGlue();
    const imports = { "./gistmark_bg.js": this.glue as unknown as WebAssembly.ModuleImports };
    const { exports } = new WebAssembly.Instance(module, imports);
    this.glue.__wbg_set_wasm(exports);
    (exports.__wbindgen_start as () => void)();
    this.#memory = exports.memory as WebAssembly.Memory;
    this.engine = new this.glue.Engine();
    this.#names = this.engine.names();
  }

  get size(): number {
    return this.#memory.buffer.byteLength;
  }

  addPack(pack: Pack, bytes: Uint8Array): void {
    this.engine[`add_${pack}`](bytes);
  }

  begin(packs: readonly Pack[], budget?: Budget): void {
    this.engine.begin(packs.includes("syntax"), packs.includes("wordnet"));
    for (let unit = 0; budget && unit < UNITS.length; unit++) {
      const amount = budget[UNITS[unit]!];
      if (amount !== undefined) this.engine.limit(unit, amount);
    }
  }

  write(field: Field, text: string | null | undefined): void {
    if (text == null) return;
    for (;;) {
      const size = Math.min(text.length * MAX_BYTES_PER_UNIT, text.length + SPARE_BYTES);
      const address = this.engine.room(size);
      const { read, written } = encoder.encodeInto(
        text,
        new Uint8Array(this.#memory.buffer, address, size),
      );
      this.engine.accept(field, written);
      if (read === text.length) return;
      text = text.slice(read);
      field = Field.More;
    }
  }

  writeArticles(
    field: Field.Article | Field.Background,
    articles: readonly CheckedArticle[],
  ): void {
    for (const { text, headline, date } of articles) {
      this.write(field, text);
      this.write(Field.Headline, headline);
      this.write(Field.Date, date);
    }
  }

  /** Valid until the next call into the module. */
  tapeAt(address: number): Tape {
    return new Tape(this.#memory.buffer, address, this.#names);
  }
}
