/** Invented news, and the shape of a refusal. */
import assert from "node:assert/strict";
import { GistmarkError } from "gistmark";

export const flood = `A flood closed the Velmouth bridge on Friday, the town council said. \
Engineers found cracks in two of its five piers. Repairs will cost $4 million and take a year.

Mayor Ilse Varga said a ferry would run from Monday. About 9,000 people cross the bridge each day. \
Shop owners on the east bank fear that they will lose half of their trade.`;

export const quakes = ["Oakby", "Tarnwick", "Hallin", "Brenmoor", "Velmouth", "Sedge"].map(
  (town, index) =>
    `A strong earthquake struck the town of ${town} on Monday. The earthquake killed ${index + 3} \
people. Rescuers searched the rubble of ${index + 10} houses in ${town} through the night.`,
);

export const examples = quakes.map((input) => ({
  input,
  references: ["A strong earthquake killed several people."],
}));

/** For `assert.throws` and `assert.rejects`: this code, and a message with each of these parts. */
export function refusal(code, ...parts) {
  return (error) => {
    assert.ok(error instanceof GistmarkError, `not a GistmarkError: ${error?.stack}`);
    assert.equal(error.code, code, error.message);
    for (const part of parts) assert.ok(error.message.includes(part), `${part}: ${error.message}`);
    return true;
  };
}
