/** The sentences that the current method and another one choose. */
import type { Method, Summary, SummarySentence } from "gistmark";
import { summarize } from "gistmark/worker";
import { useState } from "preact/hooks";
import { optionsFor } from "../../results/request.js";
import { result, type Result } from "../../results/result.js";
import { useAnswer } from "../../results/useAnswer.js";
import { counted, oneLine } from "../../wording.js";
import { Awaited, Choice } from "../controls.js";
import { SourceButton } from "../summary/Quotation.js";
import { METHOD_NAMES } from "./MethodChoice.js";

interface Side {
  method: Method;
  summary: Summary;
}

const isSame = (a: SummarySentence, b: SummarySentence) =>
  a.article === b.article && a.start === b.start;
const takes = ({ summary }: Side, sentence: SummarySentence) =>
  summary.sentences.some((each) => isSame(each, sentence));

function Table({ ours, theirs }: { ours: Side; theirs: Side }) {
  const onlyTheirs = theirs.summary.sentences.filter((each) => !takes(ours, each));
  const shared = theirs.summary.sentences.length - onlyTheirs.length;
  const sentences = [...ours.summary.sentences, ...onlyTheirs];
  sentences.sort((a, b) => a.article - b.article || a.start - b.start);
  return (
    <table class="comparison">
      <caption class="quiet">
        They agree on {shared} of {counted(sentences.length, "sentence")}.
      </caption>
      <thead>
        <tr>
          <th scope="col">Sentence</th>
          <th scope="col">{METHOD_NAMES[ours.method]}</th>
          <th scope="col">{METHOD_NAMES[theirs.method]}</th>
        </tr>
      </thead>
      <tbody>
        {sentences.map((sentence) => (
          <tr key={`${sentence.article} ${sentence.start}`}>
            <td>
              <p dir="auto">{oneLine(sentence.text)}</p>
              <SourceButton
                sentence={sentence}
                article={ours.summary.articles[sentence.article]!}
              />
            </td>
            {[ours, theirs].map((side) => (
              <td>
                <span class={takes(side, sentence) ? "pick taken" : "pick"} />
                <span class="unseen">{takes(side, sentence) ? "Chosen" : "Not chosen"}</span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Against({ found, summary }: { found: Result; summary: Summary }) {
  const { settings } = found.story;
  const [wanted, setWanted] = useState<Method>("lead");
  const others = Object.entries(METHOD_NAMES).filter(([method]) => method !== settings.method);
  const rival = wanted === settings.method ? (others[0]![0] as Method) : wanted;
  const answer = useAnswer(async () => {
    const options = { ...optionsFor(settings, rival), known: found.known };
    const theirs = { method: rival, summary: await summarize(found.unread, options) };
    return { ours: { method: settings.method, summary }, theirs };
  }, [found, rival]);
  return (
    <>
      <Choice
        label={`Compare ${METHOD_NAMES[settings.method]} with`}
        choices={Object.fromEntries(others)}
        value={rival}
        onChange={setWanted}
      />
      <Awaited answer={answer} waiting="Summarizing again…">
        {(sides) => <Table {...sides} />}
      </Awaited>
    </>
  );
}

export function Comparison() {
  const found = result.value;
  if (!found?.summary) return <p class="quiet">There is no summary to compare yet.</p>;
  return <Against found={found} summary={found.summary} />;
}
