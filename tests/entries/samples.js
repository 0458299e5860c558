/** An invented story, in the forms that the entries read. */

export const headline = "Velmouth bridge shut after cracks are found";

export const paragraphs = [
  "Velmouth closed its main road bridge on Friday after inspectors found cracks in two piers. About 41,000 vehicles cross the bridge each day.",
  "The council said repairs would take five months and cost £8.2m. Engineers from Hallin Stone will begin work in April.",
  "Ferries will run every twenty minutes while the crossing is shut, and fares will be halved. Buses will take a detour through Oakby.",
  "Traders on the south bank fear losing a third of their custom. A fund of £400,000 has been set aside for small shops.",
  "The bridge opened in 1964 and was last strengthened in 1998. An inquiry will report on the cause of the cracks in September.",
];

export const story = paragraphs.join("\n\n");

export const asHtml = (texts) => texts.map((text) => `<p>${text}</p>`).join("\n");

/** A news page with the usual furniture around `article`. */
export function page({ head = "", article = `<h1>${headline}</h1>${asHtml(paragraphs)}` } = {}) {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8">${head}</head>
<body>
<div class="cookie-notice"><p>We use cookies to measure our audience, and to remember your choices.</p></div>
<header><h1><a href="/">The Velmouth Courier</a></h1>
<nav><ul><li><a href="/news">News</a><li><a href="/sport">Sport</a></ul></nav></header>
<main><article>${article}</article>
<aside><h2>Most read</h2><p>A seal has moved into the marina, and refuses to leave, staff say.</p></aside>
<section id="comments">${asHtml(Array(12).fill("I have said for years, to anyone who would listen, that it was unsafe."))}</section>
</main>
<footer><p>All rights reserved by the Courier, its heirs, and its successors.</p></footer>
</body></html>`;
}
