import type { ArticleDetails, Slice } from "gistmark";
import { citation, oneLine } from "../../wording.js";
import { elementAt, goTo } from "../jump.js";
import { explained } from "../viewing.js";

const SOURCE_ROOM = 28;

interface Props {
  sentence: Slice;
  article: ArticleDetails;
}

/** Names where some words came from, and goes there. */
export function SourceButton({ sentence, article }: Props) {
  return (
    <button
      class="plain source"
      title="Show it in the article"
      onClick={() => goTo(elementAt({ id: article.id!, offset: sentence.start }))}
    >
      {citation(article, SOURCE_ROOM)}
    </button>
  );
}

export function Quotation({ sentence, article }: Props) {
  return (
    <li>
      <p dir="auto">{oneLine(sentence.text)}</p>
      <div class="credit">
        <SourceButton sentence={sentence} article={article} />
        <button
          class="plain"
          onClick={() => (explained.value = { id: article.id!, offset: sentence.start })}
        >
          Why?
        </button>
      </div>
    </li>
  );
}
