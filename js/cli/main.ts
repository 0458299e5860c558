#!/usr/bin/env node
/** `npx gistmark`. Each command is imported when it is needed, so that start-up stays quick. */
import { exitCodeFor, messageOf } from "./failure.js";
import { complain, exitWhenOutputCloses } from "./terminal.js";

const COMMANDS = {
  summarize: () => import("./commands/summarize.js"),
  patterns: () => import("./commands/patterns.js"),
  frequencies: () => import("./commands/frequencies.js"),
  tune: () => import("./commands/tune.js"),
};

async function main(args: string[]): Promise<void> {
  const [first = "", ...rest] = args;
  if (first === "help") return main([...rest, "--help"]);
  const isCommand = Object.hasOwn(COMMANDS, first);
  const command = await COMMANDS[isCommand ? (first as keyof typeof COMMANDS) : "summarize"]();
  await command.run(isCommand ? rest : args);
}

exitWhenOutputCloses();
main(process.argv.slice(2)).catch((error: unknown) => {
  complain(messageOf(error), exitCodeFor(error));
});
