import { fork } from "node:child_process";
import { once } from "node:events";

/**
 * Runs `use(call)` against a new process with an engine of its own, because WebAssembly memory
 * never shrinks. `call(name, ...args)` runs one of the measurements in probe-process.js.
 */
export async function withProbe(use) {
  const child = fork(new URL("probe-process.js", import.meta.url), {
    execArgv: ["--expose-gc"],
    serialization: "advanced",
  });
  const exited = once(child, "exit");
  const call = async (...request) => {
    child.send(request);
    const [reply] = await Promise.race([once(child, "message"), exited]);
    if (typeof reply !== "object" || !reply) throw new Error(`The probe died in ${request[0]}.`);
    return reply;
  };
  try {
    return await use(call);
  } finally {
    child.kill();
    await exited;
  }
}
