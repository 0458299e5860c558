// Runs in Node and in the browser.
import { median } from "./statistics.js";

const TURNS = 20;
/** A slow function gets this many turns all the same, until it has used `PATIENCE` milliseconds. */
const FEWEST_TURNS = 4;
const PATIENCE = 1000;

/**
 * Times functions on the same inputs, and gives each one's median milliseconds per call.
 *
 * The contestants take turns, so that a busy moment slows them all. A turn goes on through the
 * inputs for a twentieth of `budget`, the milliseconds that one contestant may use, or for one call
 * if that takes longer. The first quarter of its turns is warm-up. A slow one gets fewer turns.
 *
 * @param {Record<string, (input: any) => unknown>} contestants plain or async
 * @returns {Promise<Record<string, number>>}
 */
export async function race(contestants, inputs, { budget = 600 } = {}) {
  const runners = Object.entries(contestants).map(([name, run]) => ({
    name,
    run,
    calls: 0,
    spent: 0,
    turns: [],
  }));
  const hasTurnsLeft = ({ spent, turns }) =>
    spent < budget || (turns.length < FEWEST_TURNS && spent < PATIENCE);
  for (let left = runners; left.length > 0; left = left.filter(hasTurnsLeft)) {
    for (const runner of left) await takeTurn(runner, inputs, budget / TURNS);
  }
  return Object.fromEntries(
    runners.map(({ name, turns }) => [name, median(turns.slice(warmUpTurns(turns.length)))]),
  );
}

/** Milliseconds per call of one function. */
export async function time(run, inputs, options) {
  return (await race({ run }, inputs, options)).run;
}

const warmUpTurns = (turns) => Math.min(Math.ceil(turns / 4), turns - 1);

async function takeTurn(runner, inputs, duration) {
  const callsBefore = runner.calls;
  const started = performance.now();
  let elapsed = 0;
  while (elapsed < duration) {
    const result = runner.run(inputs[runner.calls++ % inputs.length]);
    if (result instanceof Promise) await result;
    elapsed = performance.now() - started;
  }
  runner.spent += elapsed;
  runner.turns.push(elapsed / (runner.calls - callsBefore));
}
