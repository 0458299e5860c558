import { tell } from "../notices.js";

export async function copy(summary: string, done: string) {
  // Pasted into a terminal, control characters would be obeyed.
  const text = summary.replace(/(?![\n\t])\p{Cc}/gu, "");
  try {
    await navigator.clipboard.writeText(text);
    tell(done);
  } catch {
    tell("This browser would not let the page copy.", {
      label: "Download instead",
      run: () => download(text, "summary.txt", "text/plain"),
    });
  }
}

export function download(text: string, name: string, type: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  // Some browsers start reading the file only once the reader has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
