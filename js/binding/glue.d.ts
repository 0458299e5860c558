/**
 * What wasm-bindgen generates for src/wasm. The build wraps it in a function, so that each instance
 * of the module has glue of its own. It is declared by hand so that checking types needs no Rust.
 */
export interface Engine {
  names(): string[];
  add_syntax(pack: Uint8Array): void;
  add_wordnet(pack: Uint8Array): void;
  begin(syntax: boolean, wordnet: boolean): void;
  room(bytes: number): number;
  accept(field: number, bytes: number): void;
  limit(unit: number, amount: number): void;
  store(slot: number, isPatterns: boolean, json: object): void;
  summarize(options: object | undefined): number;
  analyze(syntax: boolean): number;
  rouge(words: number | undefined): unknown;
  discover(): Job;
  close_example(): void;
  tune(options: object): Job;
}

/** `finish` frees it too. */
export interface Owned {
  finish(): unknown;
  free(): void;
}

export interface Job extends Owned {
  step(): { done: number; total: number };
}

export interface Counter extends Owned {
  add(engine: Engine): void;
}

export interface Glue {
  Engine: new () => Engine;
  Counter: new () => Counter;
  __wbg_set_wasm(exports: WebAssembly.Exports): void;
}

export default function createGlue(): Glue;
