// Runs in Node and in the browser.
import { summarize } from "gistmark";
import * as textRank from "../peers/ts-textrank.js";
import * as wink from "../peers/wink-nlp.js";
import { race } from "./timing.js";

/** About 100 words, which is gistmark's default. */
const SENTENCES = 4;

/** Milliseconds per summary of gistmark and of each peer. */
export async function contest(texts, budget, otherPeers = {}) {
  const peers = { ...otherPeers, "wink-nlp": wink, "ts-textrank": textRank };
  const contestants = { gistmark: (text) => summarize(text) };
  for (const [name, peer] of Object.entries(peers)) {
    contestants[name] = (text) => peer.summarize(text, SENTENCES);
  }
  // Loading would otherwise use up a budget.
  for (const run of Object.values(contestants)) await run(texts[0].slice(0, 3000));
  return race(contestants, texts, { budget });
}
