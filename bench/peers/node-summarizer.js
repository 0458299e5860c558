import nodeSummarizer from "node-summarizer";

/** The best sentences, best first. It joins them itself, so they come as one piece. */
export function summarize(text, sentences) {
  const { summary } = new nodeSummarizer.SummarizerManager(text, sentences).getSummaryByFrequency();
  // It returns its errors instead of throwing them.
  return typeof summary === "string" ? [summary] : [];
}
