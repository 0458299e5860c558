import { corpusLines } from "./corpora.js";
import { quick } from "./settings.js";
import { seededRandom } from "./statistics.js";
import { countWords, firstWords } from "./words.js";

const sources = quick ? ["bbc", "wikinews"] : ["allsides", "bbc", "realtimeqa", "wikinews"];
const lines = sources.flatMap((source) => corpusLines(`news/${source}`));
const random = seededRandom();

function draw() {
  const { id, headline, date, text } = JSON.parse(lines[random(lines.length)]);
  return { id, headline, date, text };
}

/** Random articles, the same on every run: whole, or cut at a number of words. */
export function newsArticles(amount, words = Infinity) {
  return Array.from({ length: amount }, () => {
    const article = draw();
    return { ...article, text: firstWords(article.text, words) };
  });
}

/** Texts of exactly that many words, each made of random articles set end to end. */
export function newsTexts(amount, words) {
  return Array.from({ length: amount }, () => {
    const parts = [];
    for (let missing = words; missing > 0; missing -= countWords(parts.at(-1))) {
      parts.push(firstWords(draw().text, missing));
    }
    return parts.join("\n\n");
  });
}
