import { tell } from "../notices.js";

export async function copy(text: string, done: string) {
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
