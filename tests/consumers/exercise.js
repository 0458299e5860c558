/** What every consumer does: it uses the module, both packs, a long call and an error. */
const text =
  "A flood closed the Velmouth bridge on Friday. Repairs will cost €4 million 😬 and take a year. " +
  "Mayor Ilse Varga said a ferry would run from Monday.";

export async function exercise(gistmark) {
  return {
    summary: await gistmark.summarize(text, { sentences: 2 }),
    withWordnet: await gistmark.summarize(text, { sentences: 1, method: "synsem" }),
    withSyntax: await gistmark.analyze(text, { syntax: true }),
    frequencies: await gistmark.countFrequencies([text, text]),
    refusal: await gistmark
      .summarize(7)
      .catch((error) => error instanceof gistmark.GistmarkError && error.code),
  };
}
