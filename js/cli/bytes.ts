/** Files and standard input as text: UTF-8, or UTF-16 with a byte-order mark. */
import { createReadStream } from "node:fs";

export const STANDARD_INPUT = "-";
/** More than the engine's 20 million UTF-16 units can take up in any of the encodings. */
const MAX_BYTES = 64_000_000;
const NEWLINE = 0x0a;

export const displayName = (file: string) => (file === STANDARD_INPUT ? "standard input" : file);

function open(file: string): AsyncIterable<Buffer> {
  return file === STANDARD_INPUT ? process.stdin : createReadStream(file);
}

export async function readText(file: string): Promise<string> {
  const pieces = new Pieces();
  for await (const chunk of utf8Chunks(file)) {
    pieces.add(chunk);
    if (pieces.isTooLarge) break;
  }
  return pieces.text();
}

/** Each line is decoded only when it is asked for, so that a damaged one does not stop the rest. */
export async function* readLines(file: string): AsyncGenerator<{ text(): string }> {
  let line = new Pieces();
  for await (const chunk of utf8Chunks(file)) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
      line.add(chunk.subarray(start, end));
      yield line;
      line = new Pieces();
    }
    line.add(chunk.subarray(start));
  }
  yield line;
}

/** The file's bytes, with UTF-16 turned into UTF-8. */
async function* utf8Chunks(file: string): AsyncGenerator<Buffer> {
  let head: Buffer | null = Buffer.alloc(0);
  let utf16: TextDecoder | undefined;
  for await (let chunk of open(file)) {
    if (head) {
      // A pipe may deliver the two bytes of the mark apart.
      head = chunk = Buffer.concat([head, chunk]);
      if (head.length < 2) continue;
      const encoding = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[head.readUint16BE()];
      if (encoding) utf16 = new TextDecoder(encoding, { fatal: true });
      head = null;
    }
    yield utf16 ? Buffer.from(decode(utf16, chunk, true)) : chunk;
  }
  if (head) yield head;
  if (utf16) decode(utf16);
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

function decode(decoder: TextDecoder, bytes?: Buffer, stream = false): string {
  try {
    return decoder.decode(bytes, { stream });
  } catch {
    throw new Error(
      decoder === utf8
        ? "it is not valid UTF-8. It may be in an older encoding such as Windows-1252, or not be " +
            "text at all. Save it as UTF-8."
        : "it is marked as UTF-16, but is damaged or cut short. Save it again as UTF-8.",
    );
  }
}

/** Bytes gathered up to the limit. Past it they are only counted. */
class Pieces {
  readonly #pieces: Buffer[] = [];
  #size = 0;

  get isTooLarge(): boolean {
    return this.#size > MAX_BYTES;
  }

  add(piece: Buffer): void {
    this.#size += piece.length;
    if (!this.isTooLarge) this.#pieces.push(piece);
  }

  text(): string {
    if (this.isTooLarge) throw new Error(`it is larger than ${MAX_BYTES / 1e6} MB. Split it up.`);
    const text = decode(utf8, Buffer.concat(this.#pieces));
    // Unmarked UTF-16 is often valid UTF-8 too, with a NUL beside every space or Latin letter.
    if (/\0.?\0.?\0|(?:\0[^\0]{1,40}){8}/s.test(text)) {
      throw new Error(
        "it is full of NUL bytes, so it is binary, or UTF-16 with no byte-order mark. Save it as UTF-8.",
      );
    }
    return text;
  }
}
