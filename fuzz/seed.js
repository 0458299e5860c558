// Fills corpus/ from the tests' own texts, and extends news.dict with the words that the rules name.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

process.chdir(import.meta.dirname);

const read = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending) && !file.includes("node_modules"))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8"));

/** The string literals of Rust files, near enough for seeds. */
const literals = (folder) =>
  read(folder, ".rs")
    .flatMap((source) => [...source.matchAll(/\/\/.*|'\\?"'|"((?:[^"\\]|\\.|\\\n)*)"/g)])
    .map(([, text = ""]) => text.replaceAll(/\\\n\s*/g, "").replaceAll("\\n", "\n"));

const texts = [
  ...read("../tests/structure", ".txt"),
  ...read("../tests/cases", ".jsonl").flatMap((lines) =>
    lines.match(/.+/g).map((line) => JSON.parse(line).text),
  ),
  ...literals("../tests").filter((text) => text.length > 40),
];
const stories = texts.map(
  (text, at) => `${text}¦A${texts.at(at - 1)}¦A${text}¦K${texts.at(at - 2)}`,
);
// `reading` takes its options from the last four bytes.
const withOptions = (text, at) =>
  Buffer.concat([Buffer.from(text), Buffer.from([at, at / 7, at * 37, at / 3])]);
// A case of `packs` that fills one section with one byte, and has room for more edits.
const overwriting = (isSyntax, section, byte) =>
  Buffer.concat([Buffer.from([isSyntax, 1, 1, section, 0, 0, 0, 0, 9, 9, 99, 0, 1, byte])], 64);

const seeds = {
  reading: [...texts, ...stories].map(withOptions),
  entities: texts,
  packs: Array.from({ length: 40 }, (_, at) => overwriting(at % 2, at >> 2, at & 2 ? 255 : 1)),
  stored: [...read("../tests", "-1.json"), ...stories.slice(-20)],
};
for (const [target, inputs] of Object.entries(seeds)) {
  mkdirSync(`corpus/${target}`, { recursive: true });
  inputs.forEach((input, at) => writeFileSync(`corpus/${target}/seed-${at}`, input));
}

const words = ["aspects", "entities", "quantities", "structure"]
  .flatMap((stage) => literals(`../src/${stage}`))
  .join(" ");
const entries = [...new Set(words.match(/[A-Za-z]{2,20}/g))].map((word) => `" ${word} "\n`);
writeFileSync("corpus/words.dict", readFileSync("news.dict") + entries.join(""));
