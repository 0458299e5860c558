/** What the page has to tell the reader. */
import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
}

/** Problems, by topic. Each stays until it is mended or dismissed. */
export const warnings = signal<ReadonlyMap<string, Notice>>(new Map());

/** The outcome of the reader's last action. */
export const toast = signal<Notice | null>(null);

export function warn(topic: string, text: string, action?: Notice["action"]) {
  if (warnings.peek().get(topic)?.text === text) return;
  warnings.value = new Map(warnings.peek()).set(topic, { text, action });
}

export function dismiss(topic: string) {
  const rest = new Map(warnings.peek());
  if (rest.delete(topic)) warnings.value = rest;
}

export function tell(text: string, action?: Notice["action"]) {
  toast.value = { text, action };
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
