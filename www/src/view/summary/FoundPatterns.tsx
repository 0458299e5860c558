import type { Pattern } from "gistmark";
import { discoverPatterns } from "gistmark/worker";
import { allArticles } from "../../results/articles.js";
import { useAnswer } from "../../results/useAnswer.js";
import { Awaited, Bars } from "../controls.js";

const MOST_CONSIDERED = 60;
const MOST_SHOWN = 12;

/** "divers recovered" tells a reader nothing if "divers recovered bodies" occurs just as often. */
function withoutParts(patterns: Pattern[]): Pattern[] {
  const isPartOf = (part: Pattern, whole: Pattern) =>
    part.frequency === whole.frequency &&
    part.text.length < whole.text.length &&
    part.text.split(" ").every((word) => whole.text.split(" ").includes(word));
  return patterns.filter((part) => !patterns.some((whole) => isPartOf(part, whole)));
}

export function FoundPatterns() {
  const articles = allArticles.value;
  const answer = useAnswer((signal) => discoverPatterns(articles, { signal }), [articles]);
  return (
    <Awaited answer={answer} waiting="Loading the grammar and reading the articles…">
      {({ patterns }) =>
        patterns.length === 0 ? (
          <p class="quiet">
            Nothing recurs yet. Patterns show best in several articles on one event.
          </p>
        ) : (
          <>
            <p class="quiet">
              Turns of phrase that mark out these articles, with how often each occurs. A word in
              capitals stands for any name of that kind.
            </p>
            <Bars
              label="Patterns, the most telling first"
              rows={withoutParts(patterns.slice(0, MOST_CONSIDERED))
                .slice(0, MOST_SHOWN)
                .map(({ text, score, frequency }) => ({
                  name: text,
                  value: score,
                  note: `${frequency}×`,
                }))}
            />
          </>
        )
      }
    </Awaited>
  );
}
