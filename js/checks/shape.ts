/**
 * Checks of the shape of JavaScript values. Each returns a plain copy, so that what the core reads
 * is what was checked. Ranges and combinations are the core's to check.
 */
import { GistmarkError } from "../error.js";
import type { ErrorCode } from "../types.js";

/** `path` names the value as the caller wrote it: "options.weighted.position". */
export type Check<T> = (value: unknown, path: string) => T;

const QUOTED_LENGTH = 40;
const MAX_U32 = 2 ** 32 - 1;

/** "Object", "Date", "Promise", ... Unlike `instanceof`, this holds across frames and realms. */
export function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

/** A short account of any value, for a message. */
export function describe(value: unknown): string {
  if (typeof value === "string") {
    return (
      JSON.stringify(value.slice(0, QUOTED_LENGTH)) + (value.length > QUOTED_LENGTH ? "..." : "")
    );
  }
  if (typeof value === "bigint") return `${value}n`;
  if (Object(value) !== value) return String(value);
  const tag = tagOf(value);
  if (tag === "Promise") return "a Promise (await it first)";
  if (tag === "Uint8Array" || tag === "ArrayBuffer") return "bytes (decode them first)";
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return `${/^[AEIO]/.test(tag) ? "an" : "a"} ${tag}`;
}

export function refuse(
  path: string,
  expected: string,
  value: unknown,
  code: ErrorCode = "INVALID_OPTION",
): never {
  throw new GistmarkError(code, `${path} must be ${expected}, but it is ${describe(value)}.`);
}

/** A check that passes on, unchanged, whatever `accepts` does. */
export function satisfying<T>(expected: string, accepts: (value: unknown) => boolean): Check<T> {
  return (value, path) => (accepts(value) ? (value as T) : refuse(path, expected, value));
}

export const string = satisfying<string>("a string", (value) => typeof value === "string");
export const boolean = satisfying<boolean>("true or false", (value) => typeof value === "boolean");
export const number = satisfying<number>("a finite number", Number.isFinite);

/** No input is long enough to tell a greater count from the greatest that the core can hold. */
export const count: Check<number> = (value, path) =>
  Number.isInteger(value) && (value as number) > 0
    ? Math.min(value as number, MAX_U32)
    : refuse(path, "a whole number of 1 or more", value);

export function oneOf<const Name extends string>(...names: Name[]): Check<Name> {
  const expected = `one of "${names.join('", "')}"`;
  return satisfying(expected, (value) => names.includes(value as Name));
}

export function arrayOf<T>(item: Check<T>): Check<T[]> {
  return (value, path) =>
    Array.isArray(value)
      ? Array.from(value, (each, index) => item(each, `${path}[${index}]`))
      : refuse(path, "an array", value);
}

/** An object with any of these fields and no other. An undefined field is an absent one. */
export function fields<T extends object>(checks: { [Key in keyof T]-?: Check<T[Key]> }): Check<
  Partial<T>
> {
  return (value, path) => {
    if (tagOf(value) !== "Object") refuse(path, "an object", value);
    const copy: Partial<T> = {};
    for (const name in value as object) {
      if (!Object.hasOwn(checks, name)) {
        const known = Object.keys(checks).join(", ");
        throw new GistmarkError(
          "INVALID_OPTION",
          `${path} has no field ${describe(name)}. Use one of: ${known}.`,
        );
      }
      const key = name as keyof T;
      const field = (value as T)[key];
      if (field !== undefined) copy[key] = checks[key](field, `${path}.${name}`);
    }
    return copy;
  };
}

/** An object whose fields, all optional, have these names and pass one check. */
export function record<Name extends string, T>(names: readonly Name[], check: Check<T>) {
  const checks = Object.fromEntries(names.map((name) => [name, check]));
  return fields<Record<string, T>>(checks) as Check<Partial<Record<Name, T>>>;
}
