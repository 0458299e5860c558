import { Worker } from "node:worker_threads";
import { besideModule } from "../hosts/node.js";
import type { Thread, ThreadEvents } from "./messages.js";

export function spawn({ onMessage, onFailure }: ThreadEvents): Thread {
  // A thread inherits the process's flags, and some of them, such as --input-type, stop it.
  const worker = new Worker(besideModule("../thread.js"), { execArgv: [] });
  worker.on("message", onMessage);
  worker.on("error", (error) => onFailure(error.message));
  worker.on("exit", (status) => onFailure(`it ended with status ${status}`));
  return {
    send: (message) => worker.postMessage(message),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    stop: () => void worker.terminate(),
  };
}
