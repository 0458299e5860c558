import compromise from "compromise";
import { analyze } from "gistmark";
import { cached } from "../lib/cache.js";
import { readCorpus, subset } from "../lib/corpora.js";
import { count, heading, note, points, table } from "../lib/report.js";
import { nlp } from "../peers/wink-nlp.js";

const NAMES = ["person", "organization", "location"];
const TYPES = [...NAMES, "date", "money"];

async function byGistmark(text) {
  return (await analyze(text)).sentences.flatMap((sentence) => sentence.entities);
}

function byCompromise(text) {
  const document = compromise(text);
  const views = {
    person: document.people(),
    organization: document.organizations(),
    location: document.places(),
    date: document.match("#Date+"),
    money: document.money(),
  };
  return Object.entries(views).flatMap(([type, view]) =>
    view.json({ offset: true }).map(({ terms }) => {
      const [first, last] = [terms[0].offset, terms.at(-1).offset];
      return { type, start: first.start, end: last.start + last.length };
    }),
  );
}

function byWink(text) {
  const document = nlp.readDoc(text);
  // wink-nlp gives no offsets, so each token is found again in the text.
  let end = 0;
  const tokens = document
    .tokens()
    .out()
    .map((token) => {
      const start = Math.max(end, text.indexOf(token, end));
      if (text.startsWith(token, start)) end = start + token.length;
      return { start, end };
    });
  const types = document.entities().out(nlp.its.type);
  return document
    .entities()
    .out(nlp.its.span)
    .map(([first, last], index) => ({
      type: types[index].toLowerCase(),
      start: tokens[first].start,
      end: tokens[last].end,
    }));
}

/** The corpus counts code points, and the taggers count UTF-16 units. */
function labelled({ text, entities }) {
  const offsets = [0];
  for (const character of text) offsets.push(offsets.at(-1) + character.length);
  return entities.map(({ type, start, end }) => ({
    type,
    start: offsets[start],
    end: offsets[end],
  }));
}

/** The distinct mentions of one type, as keys that leave out what the score forgives. */
function keys(text, mentions, type) {
  const key = ({ start, end }) => {
    const rest = text.slice(start, end).replace(/^the\s+/i, "");
    return `${end - rest.length} ${rest.replace(/['’]s?$/i, "").replace(/\.$/, "")}`;
  };
  return new Set(mentions.filter((mention) => mention.type === type).map(key));
}

function score(records, outputs, types) {
  let [right, found, expected] = [0, 0, 0];
  for (const [index, { text, gold }] of records.entries()) {
    for (const type of types) {
      const [ours, theirs] = [keys(text, outputs[index], type), keys(text, gold, type)];
      right += [...ours].filter((key) => theirs.has(key)).length;
      found += ours.size;
      expected += theirs.size;
    }
  }
  const share = (part, whole) => (found === 0 ? "none found" : points(part / whole, 1));
  return [share(2 * right, found + expected), share(right, found), share(right, expected)];
}

heading(
  "Entities",
  `Micro F1 on exact spans in the test part of the Worldwide English newswire corpus, after a leading
  "the" and a trailing possessive or full stop are stripped on both sides. Names are people,
  organizations and locations together; precision and recall are theirs.`,
);
const records = subset(readCorpus("entities/worldwide-test")).map((record) => ({
  text: record.text,
  gold: labelled(record),
}));
const texts = records.map(({ text }) => text);
const byPeer = (tag) => cached([String(tag), texts], () => texts.map(tag));
const outputs = {
  gistmark: await Promise.all(texts.map(byGistmark)),
  compromise: await byPeer(byCompromise),
  "wink-nlp": await byPeer(byWink),
};
table(
  ["Tagger", "Names", "Precision", "Recall", "Person", "Organization", "Location", "Date", "Money"],
  Object.entries(outputs).map(([name, found]) => [
    name,
    ...score(records, found, NAMES),
    ...TYPES.map((type) => score(records, found, [type])[0]),
  ]),
);
const names = records.flatMap(({ gold }) => gold).filter(({ type }) => NAMES.includes(type));
note(
  `There are ${count(records.length)} articles and ${count(names.length)} names. The corpus splits a
  name around a place within it ("Bank of", "Ghana") and labels no relative dates ("last week"), so a
  whole name and a relative date both count as errors here.`,
);
