/** The table of aspects. It draws on read articles too: it says what happened, not what is new. */
import type { Category, Summary } from "gistmark";
import { summarize } from "gistmark/worker";
import { allArticles } from "../../results/articles.js";
import { useAnswer } from "../../results/useAnswer.js";
import { changeSettings, settings } from "../../story/state.js";
import { capitalized, CATEGORIES, oneLine } from "../../wording.js";
import { Awaited, Check, Choice } from "../controls.js";
import { SourceButton } from "./Quotation.js";

function Table({ summary: { category, aspects, articles } }: { summary: Summary }) {
  if (!aspects?.length) {
    return (
      <p class="quiet">This is none of the kinds of story listed. Choose one to try anyway.</p>
    );
  }
  return (
    <table class="facts">
      <caption class="eyebrow">{CATEGORIES[category as Category]}</caption>
      <tbody>
        {aspects.map(({ name, answer }) => (
          <tr key={name}>
            <th scope="row">{name === "countermeasures" ? "Response" : capitalized(name)}</th>
            <td>
              {answer ? (
                <>
                  <p dir="auto">{oneLine(answer.text)}</p>
                  <SourceButton sentence={answer} article={articles[answer.article]!} />
                </>
              ) : (
                <span class="quiet">Not found</span>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Facts() {
  const articles = allArticles.value;
  const { category, coverFacts } = settings.value;
  const answer = useAnswer(() => summarize(articles, { category }), [articles, category]);
  return (
    <>
      <Awaited answer={answer} waiting="Looking for the facts…">
        {(summary) => <Table summary={summary} />}
      </Awaited>
      <Choice
        label="Kind of story"
        choices={{ auto: "Work it out", ...CATEGORIES }}
        value={category}
        onChange={(category) => changeSettings({ category })}
      />
      <Check
        label="Make the summary cover these facts"
        value={coverFacts}
        onChange={(coverFacts) => changeSettings({ coverFacts })}
      />
    </>
  );
}
