/** Five reports on an invented accident, oldest first. */
export const FERRY = [
  {
    source: "Northern Wire",
    text: `Four dead as ferry capsizes off Port Averill

9 March 2026

At least four people died and dozens were missing after a passenger ferry capsized in heavy seas off Port Averill on Monday morning, the coast guard said.

The Marigold Star was carrying about 140 people from Skerra Island to the mainland when it rolled onto its side at 7:40 a.m., two miles from the harbour. Fishing boats reached the vessel within twenty minutes and pulled more than 80 people from the water.

“There was a bang from the car deck and then the floor just went,” said Tomas Reyne, a teacher who takes the ferry every week. “Nobody had time to find a life jacket.”

Three helicopters and six lifeboats were searching the strait on Monday afternoon. Winds of 55 miles an hour were hampering the work, and the water temperature was six degrees.

Averill General Hospital said it was treating 31 people, most of them for hypothermia. It appealed for blood donors and cancelled routine operations.

The operator, Strait Line Ferries, suspended all sailings and opened a telephone line for relatives. The company said it was too early to say what had gone wrong.

The crossing takes fifty minutes and is the only regular link for the island’s 3,200 residents.`,
  },
  {
    source: "Averill Courier",
    text: `Ferry toll rises to 11 as divers enter the wreck

By Hannah Voss
10 March 2026

The death toll from the Port Averill ferry disaster rose to 11 on Tuesday after navy divers recovered seven bodies from the passenger lounge of the Marigold Star.

Nine people are still missing, and 122 have been rescued. The ferry capsized off Port Averill on Monday with 142 people on board, including a crew of twelve.

The wreck lies on its side in 24 metres of water. Divers can work for only forty minutes at each turn of the tide, said Commander Ruth Adeyemi, who is leading the search.

“We have not given up on anyone,” she told reporters on the quay. “But I have to be honest with the families about how cold that water is.”

Advertisement

Several survivors said that lorries on the car deck slid across the ship after a large wave struck it. One driver said his vehicle had not been chained down.

Transport Minister Colm Farraday visited the town and ordered an independent inquiry by the Marine Safety Board. Flags on public buildings will fly at half mast until Sunday.

Hundreds of people gathered at St Brannock’s church on Tuesday evening. Schools on Skerra Island will stay closed for the rest of the week.

Sign up for our evening briefing.`,
  },
  {
    source: "Skerra Island News",
    text: `Island cut off as oil from ferry reaches its beaches

11 March 2026

Diesel leaking from the sunken ferry Marigold Star reached the southern beaches of Skerra Island on Wednesday, forcing the closure of the mussel farms that employ one islander in ten.

The ferry capsized off Port Averill on Monday, killing at least 11 people. It was carrying about 40 tonnes of fuel. Crews have laid 900 metres of floating barrier around the wreck and across the mouth of Tern Bay.

The Skerra Growers Cooperative put its likely losses at £2.5 million. Its manager, Ailsa Munro, said the spring harvest had been due to start next week.

“We are burying our neighbours, and now we may lose our living as well,” she said.

With sailings suspended, the island’s two shops have run out of bread and milk. The navy delivered food and medicine by landing craft on Wednesday and flew four dialysis patients to the mainland.

The island council has asked the government to charter a replacement vessel. It said that it had complained twice last year about the age of the ferry, which was built in 1987.

Volunteers who want to help clean the shore should report to the community hall at 9 a.m.`,
  },
  {
    source: "Northern Wire",
    text: `Search ends with 19 dead in Port Averill ferry disaster

13 March 2026

Rescuers called off the search for survivors of the Port Averill ferry disaster on Friday, as the number of dead rose to 19.

Divers recovered eight more bodies from the lower decks of the Marigold Star on Thursday. A man who had been listed as missing was found safe at home, having bought a ticket but missed the sailing.

The dead include three crew members and two children. Six survivors remain in Averill General Hospital, one of them in a critical condition.

“Everyone is now accounted for,” said Commander Ruth Adeyemi of the coast guard. “It is not the ending we worked for.”

The government announced a £6 million fund for bereaved families and for businesses harmed by the fuel spill. A chartered ferry will restore the link to Skerra Island on Monday, with two crossings a day.

A salvage company has sealed the leaking tanks and expects to raise the wreck in April. Investigators have retrieved the voyage recorder and begun to interview the crew.

The ferry capsized in a gale on 9 March, two miles from the harbour. It was the country’s worst accident at sea in forty years.`,
  },
  {
    source: "Averill Courier",
    text: `Unchained lorries sank the Marigold Star, inquiry finds

By Hannah Voss
17 March 2026

The Marigold Star capsized because six lorries that had not been chained down slid across its car deck in a gale, the Marine Safety Board said in a first report on Tuesday.

The shifting load tipped the ferry by 30 degrees, and the sea then poured in through a side door with a broken seal. The ship rolled over in less than four minutes. Nineteen people died in the accident off Port Averill on 9 March.

Crew members told investigators that they often skipped the chains to keep to the timetable. The faulty door had been reported in November, but Strait Line Ferries put off the repair until the summer.

“This was not a freak wave,” said the board’s chief inspector, Martin Ellery. “It was an ordinary storm, and the ship should have come through it.”

Police have opened a criminal investigation and searched the company’s offices. Its chief executive, Gordon Pell, resigned on Tuesday and apologised to the families.

Read more: The nineteen lives lost on the morning ferry

Transport Minister Colm Farraday ordered inspections of all 23 vehicle ferries in the country within a month. Captains will have to confirm in writing that every lorry is secured before they sail.

The board’s final report is expected in the autumn.`,
  },
];
