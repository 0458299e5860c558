import model from "wink-eng-lite-web-model";
import winkNLP from "wink-nlp";

/** The whole pipeline, as its README sets it up. */
export const nlp = winkNLP(model);

/** The best sentences, best first. */
export function summarize(text, sentences) {
  const document = nlp.readDoc(text);
  return document
    .out(nlp.its.sentenceWiseImportance)
    .sort((a, b) => b.importance - a.importance)
    .slice(0, sentences)
    .map(({ index }) => document.sentences().itemAt(index).out());
}
