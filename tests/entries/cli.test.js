import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { summarize } from "gistmark";
import { file, gistmark, jsonLines, manifest } from "./command.js";
import { headline, page, paragraphs, story } from "./samples.js";

const done = (stdout) => ({ status: 0, stdout, stderr: "" });
const printed = async (...call) => done(`${(await summarize(...call)).text}\n`);
const json = (args, input) => JSON.parse(gistmark([...args, "--json"], input).stdout);
const utf16 = (text) => Buffer.from(text, "utf16le");

function assertFails(result, status, message) {
  assert.match(result.stderr, message);
  assert.match(result.stderr, /^gistmark: .*\n$/);
  assert.deepEqual([result.status, result.stdout], [status, ""]);
}

describe("input", () => {
  test("standard input, as prose or JSON", async () => {
    assert.deepEqual(gistmark([], story), await printed(story));
    assert.deepEqual(json(["-"], story), await summarize(story));
    assert.deepEqual(gistmark([], " \n"), done(""));
  });

  test("what is not an article's text is refused with the cause", () => {
    assertFails(gistmark([file("a.rtf", "{\\rtf1 It shut.}")]), 1, /a\.rtf: .*Save it as text/);
    assertFails(gistmark(["https://courier.example/a"]), 1, /fetches nothing/);
    assertFails(gistmark(["."]), 1, /is a directory/);
  });

  test("several files are several articles, each read by its extension", () => {
    const names = [
      file("a.txt", story),
      file("b.MD", `---\ntitle: Ferries run\ndate: 2026-03-15\n---\n**${paragraphs[2]}**`),
      file("c.html", page()),
      file("d.json", JSON.stringify([{ id: 7, headline: "Fund opens", text: paragraphs[3] }])),
    ];
    assert.deepEqual(
      json(names).articles.map(({ id, headline }) => [id, headline]),
      [
        ["a.txt", null],
        ["b.MD", "Ferries run"],
        ["c.html", headline],
        ["7", "Fund opens"],
      ],
    );
  });

  test("a piped page is read as HTML, unless --format says otherwise", () => {
    assert.equal(json([], page()).articles[0].headline, headline);
    assert.match(json(["-f", "text"], "<html> is the first tag.").text, /<html>/);
  });

  test("--format, --headline and --date describe piped text", () => {
    const args = ["-f", "html", "--headline", "Shut", "--date", "14 March 2026"];
    const { text, articles } = json(args, "<p>The bridge <b>shut</b> today.</p>");
    assert.deepEqual(
      [text, articles[0].headline, articles[0].date],
      ["The bridge shut today.", "Shut", "2026-03-14"],
    );
  });

  const encodings = {
    "UTF-8 with a mark": Buffer.from(`\uFEFF${story}`),
    "UTF-16, little-endian": utf16(`\uFEFF${story}`),
    "UTF-16, big-endian": utf16(`\uFEFF${story}`).swap16(),
  };
  for (const [name, bytes] of Object.entries(encodings)) {
    test(name, async () => assert.deepEqual(json([], bytes), await summarize(story)));
  }

  const unreadable = {
    "Windows-1252": [Buffer.from(story, "latin1"), /not valid UTF-8/],
    "UTF-16 with no mark": [utf16(paragraphs[0]), /UTF-16 with no byte-order mark/],
    "UTF-16 cut short": [utf16(`\uFEFF${story}`).subarray(0, 51), /UTF-16.*cut short/],
  };
  for (const [name, [bytes, cause]] of Object.entries(unreadable)) {
    test(`${name} is refused`, () => {
      const result = gistmark([file("good.txt", story), file("bad.txt", bytes)]);
      assertFails(result, 1, cause);
      assert.match(result.stderr, /bad\.txt/);
    });
  }

  test("a missing file or a folder is named", () => {
    assertFails(gistmark(["gone.txt"]), 1, /gone\.txt: no such file/);
    assertFails(gistmark(["."]), 1, /directory/);
  });
});

describe("options", () => {
  const cases = [
    ["-w 30", { words: 30 }],
    ["--characters 200 --query ferries", { characters: 200, query: "ferries" }],
    [
      "--ratio .5 --method lead --category accident",
      { ratio: 0.5, method: "lead", category: "accident" },
    ],
    [
      "-s 2 --position P2 --length L1 --tfidf T3 --headline-score H1 --weights position=2,length=0.5",
      {
        sentences: 2,
        method: "weighted",
        weighted: {
          position: "P2",
          length: "L1",
          tfidf: "T3",
          headline: "H1",
          weights: { position: 2, length: 0.5 },
        },
      },
    ],
    [
      "--levels date,entityDensity --combine linear --keep-quotes --known-overlap 0.7",
      {
        method: "hierarchy",
        hierarchy: {
          levels: ["date", "entityDensity"],
          combine: "linear",
          dropQuotes: false,
          knownOverlap: 0.7,
        },
      },
    ],
    ["-m synsem --weights textrank=3", { method: "synsem", synsem: { weights: { textrank: 3 } } }],
  ];
  for (const [line, options] of cases) {
    test(line, async () => {
      const expected = await summarize(story, { ...options, explain: true });
      assert.deepEqual(json([...line.split(" "), "--explain"], story), expected);
    });
  }

  test("--known takes files and JSON Lines", async () => {
    const args = [
      "-k",
      file("old.txt", paragraphs[0]),
      "-k",
      file("old.jsonl", jsonLines([paragraphs[1]])),
    ];
    assert.deepEqual(
      gistmark(args, story),
      await printed(story, { known: paragraphs.slice(0, 2) }),
    );
  });

  test("--explain and --category print for a reader", () => {
    const { stdout } = gistmark(
      ["-m", "lead", "-s", "1", "--explain", "--category", "accident"],
      story,
    );
    assert.match(stdout, /^Category: accident\n {2}what /m);
    assert.match(stdout, /^\* +\d+ {2}\w.*\.\n +score /m);
  });

  const mistakes = [
    ["--wrods 5", /--wrods/],
    ["--words", /--words/],
    ["--words ten", /--words takes a number.*"ten"/],
    ["--words 5 --sentences 2", /words|sentences/],
    ["--method best", /best/],
    ["--format pdf", /"pdf" is not a format/],
    ["--weights position=1", /needs --method/],
    ["--method lead --position P1", /weighted/],
    ["--jsonl --headline Shut", /single article/],
  ];
  for (const [line, message] of mistakes) {
    test(`${line} is a usage error`, () =>
      assertFails(gistmark(line.split(" "), story), 2, message));
  }

  test("--help and --version", () => {
    assert.match(gistmark(["--help"]).stdout, /gistmark patterns[^]*--known FILE[^]*Exit codes/);
    assert.match(gistmark(["help", "tune"]).stdout, /Usage: gistmark tune[^]*--ranges/);
    assert.deepEqual(gistmark(["--version"]), done(`${manifest.version}\n`));
  });
});

describe("control characters never reach the terminal", () => {
  const controls = "\u001b[2J\u0007\u0008\u007f\u009b31m\u202e\u2066";
  const text = `The bridge ${controls} shut on Friday after inspectors found cracks.`;
  const assertPrintable = ({ stdout, stderr }) => {
    assert.match(stdout + stderr, /\\u001b/);
    assert.doesNotMatch((stdout + stderr).replaceAll("\n", ""), /[\p{Cc}\p{Bidi_Control}]/u);
  };

  test("in prose and explanations", () => assertPrintable(gistmark(["--explain"], text)));

  test("colour codes are left out of prose", () => {
    assert.deepEqual(
      gistmark([], "The bridge \u001b[1;31mshut\u001b[0m."),
      done("The bridge shut.\n"),
    );
  });

  test("in JSON, which still holds the exact text", () => {
    for (const result of [gistmark(["--json"], text), gistmark(["--jsonl"], jsonLines([text]))]) {
      assertPrintable(result);
      assert.equal(JSON.parse(result.stdout).sentences[0].text, text);
    }
  });

  test("in messages about names, options and records", () => {
    assertPrintable(gistmark([`${controls}\n.txt`]));
    assertPrintable(gistmark(["--method", controls], story));
    assertPrintable(gistmark(["--jsonl"], controls));
  });
});
