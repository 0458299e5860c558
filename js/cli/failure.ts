import { getSystemErrorMap } from "node:util";

export const EXIT_BAD_INPUT = 1;
const EXIT_BAD_USAGE = 2;

/** The command line itself is wrong. */
export class UsageError extends Error {}

export function exitCodeFor(error: unknown): number {
  const isUsage =
    error instanceof UsageError || (error as { code?: unknown }).code === "INVALID_OPTION";
  return isUsage ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
}

/** For a system error, only its cause: "no such file or directory". */
export function messageOf(error: unknown): string {
  const { code, errno = 0, message } = error as NodeJS.ErrnoException;
  if (code === "EISDIR") return "it is a directory. Name a file in it.";
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** The same failure, with the file or line where it happened. */
export function failureAt(place: string, cause: unknown): Error {
  return new Error(`${place}: ${messageOf(cause)}`, { cause });
}
