import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../notices.js";

/** Side panels wait for a pause in the editing, so that they never hold up the highlights. */
const PAUSE_MS = 200;

export interface Answer<Value> {
  value?: Value;
  problem?: string;
  pending: boolean;
}

/** Asks the worker a side question whenever `inputs` change, and drops outdated replies. */
export function useAnswer<Value>(ask: (signal: AbortSignal) => Promise<Value>, inputs: unknown[]) {
  const [answer, setAnswer] = useState<Answer<Value>>({ pending: true });
  useEffect(() => {
    const asking = new AbortController();
    const settle = (outcome: Omit<Answer<Value>, "pending">) => {
      if (!asking.signal.aborted) setAnswer({ ...outcome, pending: false });
    };
    const start = () =>
      void ask(asking.signal).then(
        (value) => settle({ value }),
        (error) => settle({ problem: messageOf(error) }),
      );
    const timer = setTimeout(start, answer.value ? PAUSE_MS : 0);
    setAnswer(({ value }) => ({ value, pending: true }));
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, inputs);
  return answer;
}
