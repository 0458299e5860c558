/** Reads what src/wasm/tape.rs wrote. */

// A summary may open with U+FEFF, which by default would be dropped and shift every later string.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Tape {
  readonly #numbers: Float64Array;
  readonly #strings: string;
  readonly #names: readonly string[];
  #at = 0;
  #stringAt = 0;

  constructor(memory: ArrayBuffer, address: number, names: readonly string[]) {
    this.#numbers = new Float64Array(memory, address);
    this.#strings = decoder.decode(new Uint8Array(memory, this.integer(), this.integer()));
    this.#names = names;
  }

  float(): number {
    return this.#numbers[this.#at++]!;
  }

  /** Engines store a float that happens to be whole in a box, and a true integer in place. */
  integer(): number {
    return this.float() | 0;
  }

  optionalInteger(): number | null {
    const integer = this.integer();
    return integer < 0 ? null : integer;
  }

  flag(): boolean {
    return this.float() === 1;
  }

  string(): string | null {
    const length = this.optionalInteger();
    return length === null ? null : this.#strings.slice(this.#stringAt, (this.#stringAt += length));
  }

  name<Name extends string = string>(): Name | null {
    const index = this.optionalInteger();
    return index === null ? null : (this.#names[index] as Name);
  }

  list<T>(readItem: () => T): T[] | null {
    const length = this.optionalInteger();
    if (length === null) return null;
    const items = [];
    while (items.length < length) items.push(readItem());
    return items;
  }
}
