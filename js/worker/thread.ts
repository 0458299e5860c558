/** The background thread. It holds no address of any file, so one script serves every runtime. */
import { asyncCalls } from "../api.js";
import { GistmarkError } from "../error.js";
import type { Asset } from "../loading/assets.js";
import { loaderFor } from "../loading/loader.js";
import type { Progress, SummarizeOptions } from "../types.js";
import {
  type Call,
  type FromThread,
  type Outcome,
  outcomeOf,
  type Question,
  STORED,
  type ToThread,
  valueOf,
} from "./messages.js";

/** More reports than a screen can show would only keep the caller's thread busy. */
const REPORT_INTERVAL_MS = 15;

const nodePort = globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort;
const send = (message: FromThread) =>
  nodePort ? nodePort.postMessage(message) : postMessage(message);

const running = new Map<number, AbortController>();
const questions = new Map<number, (outcome: Outcome) => void>();
const stored: object[] = [];
let lastQuestion = 0;

async function ask(about: Question): Promise<unknown> {
  const question = ++lastQuestion;
  const outcome = await new Promise<Outcome>((answer) => {
    questions.set(question, answer);
    send({ type: "question", question, about });
  });
  questions.delete(question);
  return valueOf(outcome, GistmarkError);
}

function remoteCorpus(id: number, length: unknown) {
  const nextBatch = () => ask({ articlesFor: id }) as Promise<unknown[] | undefined>;
  return {
    length,
    async *[Symbol.asyncIterator]() {
      for (let batch = await nextBatch(); batch; batch = await nextBatch()) yield* batch;
    },
  };
}

function progressSender(id: number) {
  let lastSent = 0;
  return (progress: Progress) => {
    if (progress.done < progress.total && Date.now() - lastSent < REPORT_INTERVAL_MS) return;
    lastSent = Date.now();
    send({ type: "progress", id, progress });
  };
}

async function run({ id, name, args, slots, revision }: Call): Promise<void> {
  const options = args.at(-1) as SummarizeOptions;
  for (const field of STORED) {
    const slot = slots[field];
    if (slot !== undefined) Object.assign(options.weighted ?? {}, { [field]: stored[slot] });
  }
  if (name === "countFrequencies") args[0] = remoteCorpus(id, args[0]);
  if (name === "countFrequencies" || name === "discoverPatterns" || name === "tune") {
    const controller = new AbortController();
    running.set(id, controller);
    Object.assign(options, { signal: controller.signal, onProgress: progressSender(id) });
  }
  const loader = loaderFor(revision, (asset) => ask({ asset }) as Promise<Asset>);
  const call = asyncCalls(() => loader)[name] as (...args: unknown[]) => Promise<unknown>;
  const outcome = await outcomeOf(() => call(...args));
  running.delete(id);
  send({ type: "result", id, outcome });
}

function receive(message: ToThread): void {
  if (message.type === "call") void run(message);
  else if (message.type === "abort") running.get(message.id)?.abort();
  else if (message.type === "store") stored[message.slot] = message.value;
  else questions.get(message.question)?.(message.outcome);
}

if (nodePort) nodePort.on("message", receive);
else addEventListener("message", (event: MessageEvent<ToThread>) => receive(event.data));
