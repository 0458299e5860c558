/** Keeps the summary in step with the story. One request is with the worker at a time. */
import { batch, computed, signal } from "@preact/signals";
import type { ArticleFields, Summary } from "gistmark";
import { analyze, summarize } from "gistmark/worker";
import { messageOf } from "../notices.js";
import type { Story } from "../story/model.js";
import { story } from "../story/state.js";
import { needsScores } from "../view/viewing.js";
import { optionsFor, read, type Reading } from "./request.js";

/** Everything here comes from one state of the story, so its offsets always agree. */
export interface Result {
  story: Story;
  readings: ReadonlyMap<string, Reading>;
  /** The summary's `article` numbers index this. */
  unread: ArticleFields[];
  known: ArticleFields[];
  /** Null when the method failed. The articles are shown all the same. */
  summary: Summary | null;
}

export const result = signal<Result | null>(null);
export const failure = signal<string | null>(null);
export const working = signal(false);

const request = computed(() => ({ story: story.value, explain: needsScores.value }));

async function compute({ story, explain }: typeof request.value) {
  const next = { story, readings: new Map<string, Reading>(), unread: [], known: [] };
  const found: Result = { ...next, summary: null };
  try {
    const readings = await Promise.all(story.clippings.map(read));
    story.clippings.forEach((clipping, index) => {
      next.readings.set(clipping.id, readings[index]!);
      (clipping.read ? found.known : found.unread).push(readings[index]!.article);
    });
    const options = optionsFor(story.settings, story.settings.method);
    found.summary = await summarize(found.unread, { ...options, known: found.known, explain });
    return { found, problem: null };
  } catch (error) {
    return { found, problem: messageOf(error) };
  }
}

export async function refresh() {
  if (working.peek()) return;
  working.value = true;
  let asked, answer;
  do {
    asked = request.peek();
    answer = await compute(asked);
  } while (asked !== request.peek());
  batch(() => {
    result.value = answer.found;
    failure.value = answer.problem;
    working.value = false;
  });
}

/** Resolves once the summarizer has loaded, or failed to. */
export async function followStory() {
  request.subscribe(() => void refresh());
  // A failure to load is reported by `refresh`, which waits on the same load.
  await analyze("").catch(() => undefined);
}
