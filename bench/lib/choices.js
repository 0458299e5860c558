// Runs in Node and in the browser.
import { summarize } from "gistmark";

/** What a summary chose, in a form that does not depend on the unit of its offsets. */
export function choice({ sentences }) {
  return JSON.stringify(sentences.map(({ article, text, rank }) => [article, text, rank]));
}

/** The choices for each task, by each method in turn. */
export async function choices(tasks, methods) {
  const found = [];
  for (const { input, options } of tasks) {
    for (const method of methods)
      found.push(choice(await summarize(input, { ...options, method })));
  }
  return found;
}
