import { computed } from "@preact/signals";
import type { ArticleFields } from "gistmark";
import { result } from "./result.js";

let previous: ArticleFields[] = [];

/** Every article, read or not. It is the same array until one of them changes. */
export const allArticles = computed(() => {
  const next = [...(result.value?.readings.values() ?? [])].map(({ article }) => article);
  const isSame = next.length === previous.length && next.every((each, n) => each === previous[n]);
  return isSame ? previous : (previous = next);
});
