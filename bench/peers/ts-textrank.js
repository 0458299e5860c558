import {
  AbsoluteSummarizerConfig,
  DefaultTextParser,
  NullLogger,
  SorensenDiceSimilarity,
  Summarizer,
} from "ts-textrank";

const DAMPING = 0.85;
const similarity = new SorensenDiceSimilarity();
const parser = new DefaultTextParser();

/** The best sentences, best first. */
export function summarize(text, sentences) {
  const order = Summarizer.SORT_SCORE;
  const config = new AbsoluteSummarizerConfig(sentences, similarity, parser, DAMPING, order);
  return new Summarizer(config, new NullLogger()).summarize(text, "en");
}
