/** Opens a section with its title and a paragraph on how its figures are made. */
export function heading(title, method) {
  console.log(`\n## ${title}`);
  note(method);
}

export function note(text) {
  console.log(`\n${text.trim().replace(/\s*\n\s*/g, "\n")}`);
}

/** Prints a Markdown table. The first column is a label, and the others are aligned as figures. */
export function table(header, rows) {
  const cells = [header, ...rows].map((row) => header.map((_, column) => `${row[column] ?? ""}`));
  const widths = header.map((_, column) => Math.max(3, ...cells.map((row) => row[column].length)));
  const align = (cell, column) => cell[column === 0 ? "padEnd" : "padStart"](widths[column]);
  const rule = widths.map((width, column) => (column === 0 ? "-" : ":").padStart(width, "-"));
  const lines = [cells[0], rule, ...cells.slice(1)].map((row) => row.map(align).join(" | "));
  console.log(`\n${lines.map((line) => `| ${line} |`).join("\n")}`);
}

/** Marks the run as failed, and lets the section print the rest. */
export function fail(reason) {
  note(`**Failed:** ${reason}`);
  process.exitCode = 1;
}

const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export const count = (value) => Math.round(value).toLocaleString("en");
export const milliseconds = (value) => `${threeDigits.format(value)} ms`;
export const kilobytes = (bytes) => `${(bytes / 1e3).toFixed(1)} kB`;
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const times = (ratio) => `${threeDigits.format(ratio)}×`;

/** A share from 0 to 1 in points: 0.4493 is "44.93". */
export const points = (share, digits = 2) => (100 * share).toFixed(digits);
export const percent = (share) => `${points(share, 1)}%`;
