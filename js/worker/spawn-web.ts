import type { FromThread, Thread, ThreadEvents } from "./messages.js";

function createWorker(): Worker {
  const here = import.meta.url;
  // A page may not start a worker from another origin, such as a CDN, but a worker may import one.
  if (here.startsWith("http") && !here.startsWith(`${location.origin}/`)) {
    const script = `import ${JSON.stringify(here.replace(/[^/]*$/, "thread.js"))}`;
    return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), {
      type: "module",
    });
  }
  // Bundlers build a worker's script only when they see this literal form.
  return new Worker(new URL("./thread.js", import.meta.url), { type: "module" });
}

export function spawn({ onMessage, onFailure }: ThreadEvents): Thread {
  const worker = createWorker();
  worker.onmessage = (event: MessageEvent<FromThread>) => onMessage(event.data);
  worker.onerror = (event) => onFailure(event.message ?? "its script, thread.js, did not load");
  return {
    send: (message) => worker.postMessage(message),
    setBusy() {},
    stop: () => worker.terminate(),
  };
}
