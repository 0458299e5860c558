import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { summarize } from "gistmark";
import { fromHtml } from "gistmark/formats";
import { asHtml, headline, page, paragraphs, story } from "./samples.js";

const textOf = async (html) => (await fromHtml(html)).text;
const jsonLd = (value) => `<script type="application/ld+json">${JSON.stringify(value)}</script>`;
const [first, second, ...rest] = paragraphs;
const title = `<h1>${headline}</h1>`;

describe("the text of a whole page", () => {
  const articles = {
    "plain paragraphs": title + asHtml(paragraphs),
    "captions, adverts and share buttons between the paragraphs": `${title}
      <p class="byline">By Ansa Terrell</p><div class="shareBar"><button>Share</button></div>
      <figure><img src="pier.jpg"><figcaption>Engineers inspect the north pier.</figcaption></figure>
      ${asHtml([first])}<div class="ad-slot">Advertisement</div>
      <ul><li><a href="/old">Why our bridges are wearing out</a></li></ul>
      ${asHtml([second, ...rest])}
      <div class="newsletter_signup"><p>Get the morning briefing in your inbox.</p></div>`,
    "an opening paragraph apart from the body": `<header>${title}<div><p>${first}</p></div></header>
      <div><div><div>${asHtml([second, ...rest])}</div></div></div>`,
    "a body in distant parts": `${title}<div><div><div>${asHtml(paragraphs.slice(0, 4))}</div></div></div>
      <div><div><div class="extra">${asHtml(paragraphs.slice(4))}</div></div></div>`,
    "a wrapper named after its sidebar": `${title}<div class="sidebar-layout">${asHtml(paragraphs)}</div>`,
    "paragraphs made of line breaks": `${title}<div>${paragraphs.join("<br>\n<br>")}</div>`,
    "end tags left out": `${title}${paragraphs.map((text) => `<P><FONT size=2>${text}`).join("")}`,
    "every paragraph with a misleading class":
      title + paragraphs.map((text) => `<p class="ad-anchor">${text}</p>`).join(""),
    "a link left open": `${title}<a href="/top"><div>${asHtml(paragraphs)}</div>`,
    "XHTML's empty tags": `<script src="a.js"/>${title}<iframe src="b"/>${asHtml(paragraphs)}`,
    "hidden text": `${title}<p hidden>Old draft.</p><p STYLE="DISPLAY: none">Paywall.</p>
      <script>document.write("<p>Drawn.</p>")</script><style>p { color: red }</style>
      <noscript>Enable scripts.</noscript><!-- <p>Cut.</p> -->${asHtml(paragraphs)}`,
  };
  for (const [name, article] of Object.entries(articles)) {
    test(name, async () =>
      assert.equal(await textOf(page({ article })), `${headline}\n\n${story}`),
    );
  }

  test("a short article beside longer comments", async () => {
    const article = `${title}<p>The bridge is shut.</p>`;
    assert.equal(await textOf(page({ article })), `${headline}\n\nThe bridge is shut.`);
  });

  test("no landmarks, and furniture with no telling names", async () => {
    const links = '<a href="/a">World</a> <a href="/b">Business</a> <a href="/c">Weather</a>';
    const html = `<html><body><div><div>${links}</div><div>Sign in</div></div>
      <div><div>${asHtml(paragraphs)}</div></div><div><div><div>Printed in Oakby.</div></div></div>`;
    assert.equal(await textOf(html), story);
  });

  test("each paragraph in a box left open", async () => {
    const html = paragraphs
      .map((text) => `<div><p>${text}</p>`)
      .join("")
      .repeat(4);
    assert.equal(await textOf(`<body>${html}`), Array(4).fill(story).join("\n\n"));
  });

  test("a menu left open around the article", async () => {
    const html = `<body><nav><a href="/">Home</a><main>${asHtml(paragraphs)}</main></body>`;
    assert.equal(await textOf(html), story);
  });

  test("a page that a script would draw from its JSON-LD", async () => {
    const head = jsonLd({ "@type": "NewsArticle", headline, articleBody: paragraphs.join("\n") });
    assert.equal(await textOf(`<html><head>${head}</head><body><div id="app"></div>`), story);
  });

  test("too many elements for Readability", async () => {
    const text = await textOf(page({ article: asHtml(Array(15_000).fill("The tide rose.")) }));
    assert.equal(text.match(/The tide rose\./g).length, 15_000);
    assert.doesNotMatch(text, /seal|cookies|unsafe/);
  });
});

describe("the text of a fragment", () => {
  const cases = [
    ["nothing", "", ""],
    ["no tags", "Tolls rose by 3 < 4 pence.", "Tolls rose by 3 < 4 pence."],
    ["inline tags", "<p>It <i>re</i>opens <b>in</b> <a href=x>May</a>.</p>", "It reopens in May."],
    ["source white space", "<p>\n  It reopens\n\tin  May.\n</p>", "It reopens in May."],
    ["references", "<p>&pound;5&nbsp;&#x1F309; &lt;b&gt;</p>", "£5\u00a0🌉 <b>"],
    ["one line break", "<p>Tolls rise.<br>Fares fall.</p>", "Tolls rise.\nFares fall."],
    [
      "table cells",
      "<table><tr><td>Tolls rise.<td>Fares fall.</table>",
      "Tolls rise.\n\nFares fall.",
    ],
    [
      "a footnote mark",
      '<p>It shut.<sup><a href="#n1">[1]</a></sup> 3 m<sup>2</sup>.</p>',
      "It shut. 3 m2.",
    ],
    ["a code listing", "<p>Run it.</p><pre><code>make all</code></pre>", "Run it."],
    [
      "a plain-text email",
      "<pre>It shut on\nFriday.\n\nIt reopens.</pre>",
      "It shut on\nFriday.\n\nIt reopens.",
    ],
    [
      "a telling class within a sentence",
      '<p>It fell to <span class="share-price">£4</span>.</p>',
      "It fell to £4.",
    ],
    [
      "a heading that is a question",
      "<p>It shut.</p><h2>What next?</h2>",
      "It shut.\n\n## What next?",
    ],
    [
      "a selection from the clipboard",
      `<html><body><!--StartFragment--><b><p><span>Short.</span></p><div><p>${first}</p></div></b><!--EndFragment--></body></html>`,
      `Short.\n\n${first}`,
    ],
  ];
  for (const [name, html, text] of cases) {
    test(name, async () => assert.equal(await textOf(html), text));
  }

  test("minified HTML", async () => {
    const article = await fromHtml(
      "<h2>Quarry to reopen</h2><p>Hallin Stone will rehire 60 staff</p><ul><li>Blasting resumes in <b>M</b>ay</li><li>Lorries avoid Fenn &amp; Oakby</li></ul>",
    );
    assert.equal(article.headline, "Quarry to reopen");
    assert.deepEqual(
      (await summarize(article, { method: "lead" })).sentences.map(({ text }) => text),
      [
        "Hallin Stone will rehire 60 staff",
        "Blasting resumes in May",
        "Lorries avoid Fenn & Oakby",
      ],
    );
  });

  test("headings stay out of the summary", async () => {
    const headings = [
      "Bridge shut.",
      "Why now?",
      "How the town and its traders on both banks plan to cope",
    ];
    const html = headings.map((text, n) => `<h2>${text}</h2><p>${paragraphs[n]}</p>`).join("");
    const { text } = await summarize(await fromHtml(html), { method: "lead", ratio: 1 });
    assert.equal(text, paragraphs.slice(0, 3).join(" "));
  });
});

describe("the headline", () => {
  const body = asHtml(paragraphs);
  const cases = {
    "the article's h1, not the site's": {},
    "the h1, not the title for search engines": { head: "<title>Bridge closure latest</title>" },
    "the title, less the site": {
      head: `<title>${headline} | The Velmouth Courier</title>`,
      article: body,
    },
    "the title, after the site": {
      head: `<title>The Courier | ${headline}</title>`,
      article: body,
    },
    "Open Graph": { head: `<META PROPERTY="og:title" CONTENT="${headline}">`, article: body },
    "JSON-LD": {
      head: jsonLd([{ "@type": ["NewsArticle"], headline: `<i>${headline}</i>` }]),
      article: body,
    },
    "an h2 under the site's h1": {
      head: `<title>${headline} - Courier</title>`,
      article: `<h1>Courier</h1><h2>${headline}</h2>${body}`,
    },
  };
  for (const [name, parts] of Object.entries(cases)) {
    test(name, async () => assert.equal((await fromHtml(page(parts))).headline, headline));
  }

  test("keeps a dash of its own", async () => {
    const own = "Bridge shut - and traders are worried";
    assert.equal(
      (await fromHtml(page({ head: `<title>${own}</title>`, article: body }))).headline,
      own,
    );
  });

  test("is null when there is none", async () => {
    assert.equal((await fromHtml(`${body}<h2>Background</h2>`)).headline, null);
  });
});

describe("the date", () => {
  const meta = (content) => ({
    head: `<meta property="article:published_time" content="${content}">`,
  });
  const below = (html) => ({ article: `${title}${html}${asHtml(paragraphs)}` });
  const graph = {
    "@graph": [{ "@type": "WebSite" }, { "@type": "NewsArticle", datePublished: "2026-03-14" }],
  };
  const cases = [
    ["a meta tag", meta("2026-03-14T23:12:00.000-0500"), "2026-03-14T23:12:00-05:00"],
    ["a spelled date", meta("March 14, 2026"), "2026-03-14"],
    [
      "JSON-LD",
      { head: `<script type="application/ld+json">{oops</script>${jsonLd(graph)}` },
      "2026-03-14",
    ],
    [
      "a time element",
      below('<time datetime="2026-03-14 09:12">Saturday</time>'),
      "2026-03-14T09:12",
    ],
    [
      "a time element left for a script",
      below('<time datetime="2026-03-14"></time>'),
      "2026-03-14",
    ],
    [
      "publication, not update",
      below(
        '<p>Updated <time datetime="2026-03-16">Monday</time>, first <time datetime="2026-03-14">Saturday</time></p>',
      ),
      "2026-03-14",
    ],
    [
      "not a date in a sentence",
      below('<p>It opened in <time datetime="1964-05-01">May 1964</time>.</p>'),
      null,
    ],
    ["not the date that stands for none", meta("0001-01-01T00:00:00Z"), null],
    ["not an impossible date", meta("2026-02-30"), null],
    ["not an ambiguous date", meta("03/04/2026"), null],
  ];
  for (const [name, parts, date] of cases) {
    test(name, async () => {
      const article = await fromHtml(page(parts));
      assert.equal(article.date, date);
      if (date) assert.equal((await summarize(article)).articles[0].date, "2026-03-14");
    });
  }
});

test("the source and a web address come along, but no other kind of address", async () => {
  const head = (href) =>
    `<meta property="og:site_name" content="Courier"><link rel="canonical" href="${href}">`;
  const { source, url } = await fromHtml(page({ head: head("https://courier.example/bridge") }));
  assert.deepEqual([source, url], ["Courier", "https://courier.example/bridge"]);
  assert.equal((await fromHtml(page({ head: head("javascript:void(0)") }))).url, null);
});

test("deep nesting is read, and endless nesting is refused", async () => {
  assert.equal(await textOf(`<body>${"<div>".repeat(9_000)}${first}`), first);
  for (const tags of ["<div>", "<div/>", "<b></i>", "<li><dd>"]) {
    await assert.rejects(fromHtml(tags.repeat(20_000)), { code: "INPUT_TOO_LARGE" }, tags);
  }
  const strayEnds = "<div>".repeat(9_000) + "</i>".repeat(1e6);
  await assert.rejects(fromHtml(strayEnds), { code: "INPUT_TOO_LARGE" });
});

test("struck words are left out, but not what follows a tag left open", async () => {
  assert.equal(await textOf("<p>It costs <del>$5</del> $4.</p>"), "It costs $4.");
  assert.equal(await textOf("<p><s>It shut.<p>It reopens."), "It shut.\n\nIt reopens.");
});

test("tags in a script's data are not nesting", async () => {
  const data = JSON.stringify("<b>x</b>".repeat(11_000)).replaceAll("/", "\\/");
  assert.equal(await textOf(`<script>state = ${data}</script><p>${first}</p>`), first);
});

test("a time of day orders one day's pages, and the summary gives the day", async () => {
  const at = (time, text) =>
    fromHtml(`<meta property="article:published_time" content="2026-03-14T${time}Z"><p>${text}`);
  const pages = [await at("18:00", "The bridge reopened."), await at("06:00", "A pier cracked.")];
  for (const input of [pages, pages.toReversed()]) {
    const { text, articles } = await summarize(input, { method: "lead", sentences: 1 });
    assert.deepEqual([text, articles[0].date], ["The bridge reopened.", "2026-03-14"]);
  }
});

test("a wrong argument is named", async () => {
  await assert.rejects(fromHtml(Buffer.from("<p>")), {
    code: "INVALID_INPUT",
    message: /bytes/,
  });
  await assert.rejects(fromHtml("a".repeat(20_000_001)), { code: "INPUT_TOO_LARGE" });
});
