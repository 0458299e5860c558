import { GistmarkError, load, summarize, type Summary } from "gistmark";
import { highlight } from "gistmark/dom";
import { fromHtml } from "gistmark/formats";
import { Summarizer } from "gistmark/summarizer";
import { tune } from "gistmark/worker";

export async function use(signal: AbortSignal): Promise<Summary> {
  await highlight(document.body, { sentences: 3 });
  await Summarizer.create({ type: "tldr" });
  // @ts-expect-error There is no such method.
  await summarize("", { method: "best" }).catch((error: GistmarkError) => error.code);
  const { options } = await tune([{ input: "", references: [""] }], { signal });
  return (await load({ packs: ["syntax"] })).summarize(await fromHtml(""), options);
}
