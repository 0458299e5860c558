/** The result, arranged by article and by sentence for drawing. */
import { computed } from "@preact/signals";
import type { Candidate } from "gistmark";
import { result } from "./result.js";

/** By article id, then by the offset at which a sentence starts. */
type BySentence<Value> = Map<string, Map<number, Value>>;

function bySentence<Item extends { article: number; start: number }, Value>(
  items: readonly Item[] | undefined,
  valueOf: (item: Item, index: number) => Value,
): BySentence<Value> {
  const articles: BySentence<Value> = new Map();
  items?.forEach((item, index) => {
    const id = result.value!.unread[item.article]!.id!;
    if (!articles.has(id)) articles.set(id, new Map());
    articles.get(id)!.set(item.start, valueOf(item, index));
  });
  return articles;
}

/** Each chosen sentence's place in the summary, from 1. */
export const chosen = computed(() =>
  bySentence(result.value?.summary?.sentences, (_, index) => index + 1),
);

export const candidates = computed(() =>
  bySentence(result.value?.summary?.candidates, (candidate) => candidate),
);

/** From 0 to 4. By rank, because the methods' scores share no scale. */
export function shadeOf({ rank }: Candidate): number {
  if (rank === null) return 0;
  const share = (rank - 1) / result.peek()!.summary!.candidates!.length;
  return [0.1, 0.25, 0.45, 0.7].filter((limit) => share < limit).length;
}
