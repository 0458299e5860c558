/** An invented article, as it looks when a whole web page is copied. */
export const WATERWORKS = {
  source: "Harrowfield Post",
  text: `Skip to content
Home
Local
Business
Sign in

Harrowfield votes to buy back its waterworks for $48 million

By Imogen Sayle, Civic Affairs Reporter
Published 6 May 2026
Share

The Millrace Road treatment plant, which opened in 1962. Photograph: Owen Pratt/Harrowfield Post

Harrowfield will take its water supply back into public hands after voters on Tuesday approved a $48 million purchase of the private company that has run it for 27 years.

The measure passed with 61 percent of the vote, on the highest turnout for a local ballot since 1994. The town will take over two reservoirs, a treatment plant and 310 miles of pipe from Calder Utilities on January 1.

“People were tired of paying more every year for water they were afraid to drink,” said Mayor Denise Okoro. “Now the excuses stop with us.”

The campaign began three years ago, when a burst main left 9,000 homes without clean water for eleven days. A state inspection later found that the network loses almost a third of its water through leaks, twice the regional average. Household bills have risen 74 percent in a decade.

Advertisement

The town plans to pay for the purchase with 30-year bonds and has promised to freeze bills until 2029. All 86 employees of the waterworks will be offered their jobs on the same terms.

Opponents say the sums do not add up. The Harrowfield Taxpayers Association estimates that replacing the oldest pipes will cost a further $35 million, which the plan does not cover.

“We have just bought a very old house without looking at the roof,” said its chairman, Peter Lindqvist.

Read more: What the water vote means for your bill

Calder Utilities said it was disappointed but would not challenge the result in court. It has spent $12 million on the network since 2020, a spokeswoman said.

The council will appoint a five-member water board in July. Its first task will be to replace the lead pipes that still serve two primary schools.

Sign up for our morning newsletter.

© 2026 Harrowfield Post. All rights reserved.`,
};
