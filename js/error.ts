import type { ErrorCode, Pack } from "./types.js";

/** What every entry throws for a wrong argument or a failed load. The next call is unaffected. */
export class GistmarkError extends Error {
  override readonly name = "GistmarkError";
  readonly code: ErrorCode;
  /** With `PACK_NOT_LOADED`: the pack that the call needs. */
  declare readonly pack?: Pack;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown; pack?: Pack }) {
    super(message, options);
    this.code = code;
    if (options?.pack) this.pack = options.pack;
  }
}
