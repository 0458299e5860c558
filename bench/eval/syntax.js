import { execFileSync } from "node:child_process";
import { load } from "gistmark";
import { corpusBytes, subset } from "../lib/corpora.js";
import { count, heading, points, table } from "../lib/report.js";
import { projectRoot } from "../lib/settings.js";

const TREEBANKS = ["ewt-test", "gum-test"];
const { analyze } = await load({ packs: ["syntax"] });

const mainType = (relation) => relation.split(":")[0];
const inkLength = (text) => text.replace(/\s/g, "").length;

/**
 * Names each word by the non-space characters that it covers in its paragraph, so that two ways of
 * splitting a text can be compared.
 */
function placed(sentences) {
  let end = 0;
  return sentences.flatMap((words) => {
    const places = words.map(({ text }) => `${end}-${(end += inkLength(text))}`);
    return words.map((word, index) => ({ ...word, at: places[index], headAt: places[word.head] }));
  });
}

/** The paragraphs of a CoNLL-U file, each with its raw text and its sentences' words. */
function readParagraphs(name) {
  const paragraphs = [];
  for (const block of String(corpusBytes(`treebanks/${name}.conllu.gz`))
    .trim()
    .split("\n\n")) {
    if (/^# new(par|doc)/m.test(block)) paragraphs.push({ text: "", sentences: [] });
    const rows = block.split("\n").filter((line) => /^\d+\t/.test(line));
    const words = rows.map((row) => {
      const [, text, , pos, , , head, relation] = row.split("\t");
      return { text, pos, head: head === "0" ? null : head - 1, relation };
    });
    paragraphs.at(-1).text += `${block.match(/^# text = (.*)$/m)[1]} `;
    paragraphs.at(-1).sentences.push(words);
  }
  return paragraphs;
}

function fromRawText(name) {
  const hits = { words: 0, upos: 0, uas: 0, las: 0 };
  let goldWords = 0;
  let ourWords = 0;
  for (const { text, sentences } of subset(readParagraphs(name), 20)) {
    const gold = new Map(placed(sentences).map((word) => [word.at, word]));
    const ours = placed(analyze(text, { syntax: true }).sentences.map(({ tokens }) => tokens));
    goldWords += gold.size;
    ourWords += ours.length;
    for (const { at, pos, headAt, relation } of ours.filter((word) => gold.has(word.at))) {
      const wanted = gold.get(at);
      hits.words += 1;
      hits.upos += pos === wanted.pos;
      hits.uas += headAt === wanted.headAt;
      hits.las += headAt === wanted.headAt && mainType(relation) === mainType(wanted.relation);
    }
  }
  const scores = Object.values(hits).map((right) => points((2 * right) / (goldWords + ourWords)));
  return [`${name}, raw text`, count(goldWords), ...scores];
}

function fromGoldWords(name) {
  const printed = execFileSync("cargo", ["xtask", "syntax", "evaluate", name], {
    cwd: projectRoot,
  });
  const { words, upos, uas, las } = JSON.parse(printed);
  return [`${name}, gold words`, count(words), "", ...[upos, uas, las].map((it) => points(it))];
}

heading(
  "Tags and trees",
  `Tags are always predicted. Punctuation counts, and LAS compares relations without their subtypes.
  "Gold words" gives the parser the treebank's sentences and words, natively. "Raw text" gives each
  paragraph to \`analyze\`, and scores F1 over the words whose bounds agree.`,
);
table(
  ["Treebank", "Words", "Word F1", "UPOS", "UAS", "LAS"],
  TREEBANKS.flatMap((name) => [fromGoldWords(name), fromRawText(name)]),
);
