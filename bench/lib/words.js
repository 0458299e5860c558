export const countWords = (text) => text.match(/\S+/g)?.length ?? 0;

/** The text up to the end of its nth word, with its white space as it was. */
export function firstWords(text, limit) {
  const word = /\S+/g;
  let seen = 0;
  while (word.test(text)) {
    if (++seen === limit) return text.slice(0, word.lastIndex);
  }
  return text;
}
