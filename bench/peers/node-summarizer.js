import nodeSummarizer from "node-summarizer";

/** The best sentences, best first, as one string. */
export function summarize(text, sentences) {
  const { summary } = new nodeSummarizer.SummarizerManager(text, sentences).getSummaryByFrequency();
  // It returns its errors instead of throwing them.
  return typeof summary === "string" ? summary : "";
}
