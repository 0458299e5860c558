/** The YAML or TOML block that opens a Markdown file. */

const YAML_BLOCK = /^\s*---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const TOML_BLOCK = /^\s*\+\+\+[ \t]*\n((?:.*\n)*?)\+\+\+[ \t]*(?:\n|$)/;
const YAML_KEY = /^["']?[\w.-]+["']?[ \t]*:(\s|$)/;
/** Past this many characters a block is not front matter. */
const REACH = 100_000;

export interface Parts {
  /** By lower-case name. A value that cannot be read is left out, as none of it is body text. */
  fields: Map<string, unknown>;
  body: string;
}

export async function splitFrontMatter(markdown: string): Promise<Parts> {
  const opening = markdown.slice(0, REACH);
  const yaml = YAML_BLOCK.exec(opening);
  const block = yaml && opensWithKey(yaml[1] ?? "") ? yaml : TOML_BLOCK.exec(opening);
  if (!block) return { fields: new Map(), body: markdown };
  const entries = await (block === yaml ? yamlEntries : tomlEntries)(block[1] ?? "");
  return {
    fields: new Map(entries.map(([name, value]) => [name.toLowerCase(), value])),
    body: markdown.slice(block[0].length),
  };
}

/** Two rules with prose between them look like front matter too. */
function opensWithKey(block: string): boolean {
  const line = block.split("\n").find((each) => /^\s*[^\s#]/.test(each));
  return line !== undefined && YAML_KEY.test(line.trim());
}

async function yamlEntries(block: string): Promise<[string, unknown][]> {
  const { isMap, isScalar, parseDocument } = await import("yaml");
  // The failsafe schema keeps every value as it is written: the title 1984 stays a string.
  const { contents } = parseDocument(block, { schema: "failsafe", uniqueKeys: false });
  if (!isMap(contents)) return [];
  return contents.items.flatMap(({ key, value }) =>
    isScalar(key) && isScalar(value) ? [[String(key.value), value.value]] : [],
  );
}

async function tomlEntries(block: string): Promise<[string, unknown][]> {
  const { parse, TomlError } = await import("smol-toml");
  try {
    return Object.entries(parse(block)).map(([name, value]) => [
      name,
      value instanceof Date ? value.toISOString() : value,
    ]);
  } catch (error) {
    if (error instanceof TomlError) return [];
    throw error;
  }
}
