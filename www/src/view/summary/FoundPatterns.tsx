import { discoverPatterns } from "gistmark/worker";
import { allArticles } from "../../results/articles.js";
import { useAnswer } from "../../results/useAnswer.js";
import { Awaited, Bars } from "../controls.js";

const MOST_SHOWN = 12;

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
              rows={patterns.slice(0, MOST_SHOWN).map(({ text, score, frequency }) => ({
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
