import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { summarize } from "gistmark";
import { fromMarkdown } from "gistmark/formats";
import { headline, story } from "./samples.js";

describe("markup is left out", () => {
  const cases = [
    [
      "emphasis and links",
      "It **re**opens _in_ [May](https://x.example/a_b).",
      "It reopens in May.",
    ],
    ["reference links", "See [the report][r].\n\n[r]: https://x.example", "See the report."],
    ["images", "![A pier](pier.jpg)\n\nIt shut.", "It shut."],
    [
      "escapes and references",
      "Fenn &amp; Oakby paid 3 \\* 4 < 13.",
      "Fenn & Oakby paid 3 * 4 < 13.",
    ],
    ["wrapped lines", "It shut\non Friday.", "It shut on Friday."],
    ["code blocks", "Run `make` now.\n\n```sh\nmake all\n```\n\n    make clean\n", "Run make now."],
    [
      "but not from inline code",
      "Type `{% raw %}`, `[^a-z]` or `[[ok]]`.[^1]",
      "Type {% raw %}, [^a-z] or [[ok]].",
    ],
    ["struck words", "It reopens in ~~April~~ May.", "It reopens in May."],
    [
      "wiki links and highlights",
      "![[pier.jpg]] [[Oakby]] shut [[Fenn bridge|the bridge]] ==today==, as a == b == c[[i]].",
      "Oakby shut the bridge today, as a == b == c[[i]].",
    ],
    ["quotations", "> [!NOTE]\n> It shut.", "It shut."],
    ["lists", "- [x] Tolls rise.\n  1. Fares fall.", "Tolls rise.\n\nFares fall."],
    ["headings", "It shut.\n\n## Cost {#cost}\n\nNext\n----", "It shut.\n\nCost\n\nNext"],
    ["footnotes", "It shut.[^1]\n\n[^1]: On Friday.", "It shut.\n\nOn Friday."],
    [
      "HTML",
      "<div>It <b>shut</b>.</div>\n\n<script>alert(1)</script>\n\n<!-- Draft. -->",
      "It shut.",
    ],
    [
      "template tags",
      '{{< figure src="a.jpg" >}}\n\n{% highlight js %}\nrun();\n{% endhighlight %}\n\nIt shut.',
      "It shut.",
    ],
    [
      "MDX",
      'import Map from "./map.js";\n\n<Map zoom={3} />\n\nimport duties rose.',
      "import duties rose.",
    ],
    [
      "rules around prose",
      "---\nIt shut on Friday.\n\n---\nIt reopens.",
      "It shut on Friday.\n\nIt reopens.",
    ],
  ];
  for (const [name, markdown, text] of cases) {
    test(name, async () => assert.equal((await fromMarkdown(markdown)).text, text));
  }
});

describe("front matter", () => {
  const yaml = `---\ntitle: "${headline}"\ndate: 2026-03-14\ntags: [roads]\n---\n`;
  const forms = {
    YAML: yaml,
    "YAML saved on Windows": `\uFEFF${yaml.replaceAll("\n", "\r\n")}`,
    "YAML with a folded title": `---\nTitle: >\n  ${headline}\npubDate: 14 March 2026\n...\n`,
    TOML: `+++\ntitle = "${headline}"\ndate = 2026-03-14\n+++\n`,
  };
  for (const [name, front] of Object.entries(forms)) {
    test(name, async () => {
      const expected = { text: story, headline, date: "2026-03-14", source: null, url: null };
      assert.deepEqual(await fromMarkdown(front + story), expected);
    });
  }

  test("a title stays as it was written", async () => {
    assert.equal((await fromMarkdown("---\ntitle: 1.10\n---\nOut now.")).headline, "1.10");
  });

  test("a fault in it loses no text, and gives no date that summarize would refuse", async () => {
    const article = await fromMarkdown(`---\ndate: soon\ntitle: [oops\n---\n${story}`);
    assert.deepEqual([article.text, article.headline, article.date], [story, null, null]);
  });
});

test("an opening heading is the headline, and is not summarized", async () => {
  const article = await fromMarkdown(`# ${headline}\n\n${story}`);
  assert.equal(article.headline, headline);
  assert.equal(
    (await summarize(article, { method: "lead", ratio: 1 })).text,
    story.replaceAll("\n\n", " "),
  );
});

test("a list is body text, and the heading above it is not", async () => {
  const article = await fromMarkdown(
    "It shut.\n\n## What changes\n\n- Longer trips\n- Lower fares\n\nIt reopens.",
  );
  const { text } = await summarize(article, { method: "lead" });
  assert.equal(text, "It shut. • Longer trips • Lower fares It reopens.");
});

test("headings with only code below them are not summarized", async () => {
  const code = "```\nmake\n```";
  const sections = [
    "It shut.",
    "## Build",
    code,
    "## How to run the tests",
    code,
    "Type this:",
    code,
    "## Use",
    "It runs.",
  ];
  const { text } = await summarize(await fromMarkdown(sections.join("\n\n")), { method: "lead" });
  assert.match(text, /^It shut\..*It runs\.$/);
  assert.doesNotMatch(text, /Build|tests|Use/);
});

test("a wrong argument is named", async () => {
  await assert.rejects(fromMarkdown(null), {
    code: "INVALID_INPUT",
    message: /fromMarkdown.*null/,
  });
});
