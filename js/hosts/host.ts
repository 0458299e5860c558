import type { Assets } from "../types.js";

export type AssetName = keyof Assets;

/**
 * How a runtime finds the files that ship with the package. This is all that differs between the
 * builds: each resolves "#host" to one module of this folder.
 */
export type Host = Record<AssetName, () => NonNullable<Assets["wasm"]>>;
