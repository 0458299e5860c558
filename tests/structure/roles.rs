//! Single lines in the setting of an article.

use gistmark::structure::Role;
use gistmark::{Input, Options, Tables, summarize};

use crate::{body, read, units};

const LEAD: &str = "Velmouth closed its main road bridge on Friday after inspectors found cracks.";
const REST: &str = "The council said repairs would take five months.\n\nFerries will run instead.";

/// Checks that each line has the role when it stands between two paragraphs.
fn check(role: Role, lines: &[&str]) {
    let has_other_role = |line: &&&str| {
        let text = format!("{LEAD}\n\n{line}\n\n{REST}");
        let units = units(&text);
        let (own, rest) = units[1..].split_at(units.len() - 3);
        own.iter().any(|unit| unit.0 != role)
            || [units[0], rest[0], rest[1]].iter().any(|unit| unit.0 != Role::Body)
    };
    assert_eq!(lines.iter().filter(has_other_role).collect::<Vec<_>>(), Vec::<&&str>::new());
}

#[test]
fn prompts_and_notices_are_boilerplate() {
    check(
        Role::Boilerplate,
        &[
            "ADVERTISEMENT",
            "Advertisement.",
            "Story continues below advertisement",
            "- Advertisement -",
            "Share this article on Facebook",
            "Share on Facebook Share on Twitter Share via Email",
            "Home | World | Business | Sport",
            "Home > News > Local",
            "124 comments",
            "Page 3",
            "* * *",
            "RELATED: Why our bridges are wearing out.",
            "READ MORE | Ten bridges at risk",
            "Also read: Is the tunnel next?",
            "[Read more: Ten bridges at risk]",
            "Ferry fares:What you will pay from Monday",
            "Click here to see the full report.",
            "Subscribe now for unlimited access.",
            "Subscribe for just £1 a week.",
            "Enjoying this story? Sign up for our daily briefing. It's free.",
            "Get the latest headlines delivered to your inbox every morning.",
            "Want more stories like this? Download the Courier app.",
            "Follow us on Twitter and Instagram.",
            "Like us on Facebook.",
            "This website uses cookies to give you the best experience.",
            "We and our partners use cookies and similar technologies to personalise ads.",
            "By continuing to browse, you agree to our terms of service.",
            "Please enable JavaScript to view the comments.",
            "Please disable your ad blocker to continue.",
            "Your browser does not support the video tag.",
            "You have 2 free articles left this month.",
            "You have reached your limit of free articles.",
            "Already have an account? Sign in.",
            "Support independent journalism by becoming a member today.",
            "Do you have a story for us? Email news@courier.example.",
            "To continue reading, please log in or subscribe.",
            "Copyright 2026 The Velmouth Courier. This material may not be republished.",
            "Mina Kolb contributed to this report.",
            "This article was originally published by the Harwick Post.",
            "Ansa Terrell covers transport. She can be reached at ansa@courier.example.",
            "Editor's note: An earlier photograph showed the wrong bridge.",
            "https://courier.example/news/bridge-shut",
        ],
    );
}

#[test]
fn news_that_resembles_debris_is_body() {
    check(
        Role::Body,
        &[
            "Share prices fell on Twitter rumours.",
            "Support for the app has collapsed.",
            "Sign language interpreters joined the briefing.",
            "Watch groups have criticised the delay on Facebook.",
            "Email accounts at the council were hacked.",
            "Advertisers use cookies to follow readers across the web.",
            "Copyright holders sued the council in 2024.",
            "Advertising revenue fell by a fifth.",
            "Subscribers to the newsletter were told first.",
            "\"Sign up for our newsletter,\" the mayor told residents.",
            "For more than a year, the app gave no alerts.",
            "By Monday, Velmouth was at a standstill.",
            "By Christmas the piers had shifted.",
            "By Friday.",
            "Here are some highlights:",
            "Like most drivers interviewed for this story, she expects delays.",
            "Salt and heavy lorries contributed to the damage.",
            "More than 40,000 drivers are affected.",
            "Related charges were dropped.",
            "Photos of the cracks spread quickly.",
            "Credit ratings may suffer.",
            "The problem: nobody checked the piers.",
            "Published in March 2024, the survey missed them.",
            "March 3, 2024, was the last inspection.",
            "It leans to the left, right above the channel.",
            "Ansa Terrell — the town's mayor — called for calm.",
            "NATO (which uses the port) has not commented.",
            "The bridge was last painted in the summer of 2019",
            "Follow the diversion signs from the ring road.",
            "Visit the town and you will see queues everywhere.",
        ],
    );
}

#[test]
fn credited_or_pointing_lines_are_captions() {
    check(
        Role::Caption,
        &[
            "Engineers inspect the north pier. (AP Photo/Joss Reeve)",
            "Engineers inspect the north pier. (Joss Reeve/Reuters)",
            "Engineers inspect the north pier. Joss Reeve/Getty Images",
            "Engineers inspect the north pier (Image: Northlight)",
            "Engineers inspect the north pier.Credit...Joss Reeve for The Courier",
            "Engineers inspect the north pier. Photo by Joss Reeve.",
            "Engineers inspect the north pier. | Joss Reeve/Northlight",
            "Engineers inspect the north pier [Joss Reeve/Northlight]",
            "Engineers inspect the north pier. © Joss Reeve",
            "FILE - The bridge is seen in May 2024.",
            "Photo: Joss Reeve",
            "Mayor Edda Voss (left) meets the engineers.",
            "Figure 2. Cracks by pier.",
        ],
    );
}

#[test]
fn short_unpunctuated_lines_are_headings() {
    check(
        Role::Heading,
        &[
            "What happens next",
            "THE COST",
            "## Costs rise.",
            "**Ferries**",
            "Who will pay?",
            "2. Costs",
        ],
    );
}

#[test]
fn a_dateline_is_apart_from_its_sentence() {
    let datelines = [
        "LONDON (AP) _ ",
        "(CNN)",
        "(CNN) -- ",
        "Washington (CNN) ",
        "PORT ALDER, N.C. — ",
        "HARWICK—",
        "NEW DELHI: ",
        "RIO DE JANEIRO, March 3, 2026 (AFP) - ",
        "VELMOUTH/HARWICK, Aug 3 (Reuters) - ",
        "ALDER, Calif.--(BUSINESS WIRE)--",
        "ALDER, Calif., March 3, 2026 /PRNewswire/ -- ",
        "Paris, France – ",
    ];
    for dateline in datelines {
        let text = format!("{dateline}{LEAD}");
        assert_eq!(units(&text), [(Role::Dateline, dateline.trim()), (Role::Body, LEAD)]);
    }
}

#[test]
fn credits_under_a_headline_are_not_the_lead() {
    let credits = [
        "By Ansa Terrell",
        "BY ANSA TERRELL AND JOSS REEVE",
        "by Ansa Terrell | March 14, 2026",
        "By Ansa van der Terrell, senior transport reporter.",
        "Written by: Ansa Terrell",
        "Ansa Terrell\nStaff Writer",
        "Last updated at 9:12 a.m.",
        "Posted on Saturday, March 14, 2026 by Ansa Terrell.",
        "March 14, 2026.",
        "3 hours ago",
    ];
    for credit in credits {
        let text = format!("Bridge shut after cracks are found\n{credit}\n{LEAD}");
        let roles: Vec<Role> = units(&text).into_iter().map(|unit| unit.0).collect();
        assert_eq!(body(&text), [LEAD], "{credit}");
        assert_eq!(roles[0], Role::Headline, "{credit}");
        assert!(matches!(roles[1], Role::Byline | Role::Dateline), "{credit}");
    }
}

#[test]
fn a_first_line_that_repeats_the_given_headline_is_the_headline() {
    let text = format!("The bridge is shut.\n\n{LEAD}");
    assert_eq!(units(&text)[0].0, Role::Body);
    for headline in ["The bridge is shut", "THE BRIDGE IS SHUT | Velmouth Courier"] {
        let input = Input { headline: Some(headline.into()), ..text.as_str().into() };
        assert_eq!(read(&input).sentences[0].role, Role::Headline);
    }
}

#[test]
fn lines_are_the_body_when_there_is_no_prose() {
    let text = "Quarry to reopen\n\nHallin Stone will rehire 60 staff\n\nBlasting resumes in May";
    assert_eq!(body(text), ["Hallin Stone will rehire 60 staff", "Blasting resumes in May"]);
    for line in ["Quarry to reopen", "Advertisement", "?"] {
        let input = [Input::from(line)];
        assert_eq!(summarize(&Tables::bundled(), &input, &Options::default()).unwrap().text, line);
    }
}

#[test]
fn status_lines_and_captions_of_clips_are_not_the_story() {
    check(
        Role::Boilerplate,
        &["This is a developing story. Check back for updates.", "This is a breaking news story."],
    );
    check(Role::Caption, &["Media caption, Watch: The moment the bridge closed."]);
    check(Role::Body, &["This is a sad story.", "The survey was flawed.¹"]);
}

#[test]
fn adverts_do_not_cut_off_a_story_that_addresses_its_reader() {
    let prose = [
        "You probably spend more than you think.",
        "Most households put by under 4% of income.",
        "You can change that with a standing order.",
        "Your future self will be richer by thousands.",
    ];
    let [a, b, c, d] = prose;
    let text = format!(
        "Why you should save\n\n{a}\n\nAdvertisement\n\nShare\n\n{b}\n\nAdvertisement\n\n{c}\n\nAdvertisement\n\n{d}"
    );
    assert_eq!(body(&text), prose);
}

#[test]
fn a_first_sentence_cut_by_a_page_number_is_no_headline() {
    let start = "The committee found that the dam had not been inspected\nsince 1998 and that its owner had ignored three separate";
    let rest = "warnings from engineers about the cracks in the spillway.";
    assert_eq!(body(&format!("{start}\n\nPage 2 of 9\n{rest}")), [start, rest]);
}

#[test]
fn subtitle_timings_stay_out_of_the_body() {
    let lines =
        ["The river rose two metres", "overnight and flooded the town.", "Nobody was hurt."];
    for point in ['.', ','] {
        let cue =
            |(at, line)| format!("00:00:0{at}{point}000 --> 00:00:0{at}{point}900\n{line}\n\n");
        let text: String = lines.iter().enumerate().map(cue).collect();
        assert_eq!(body(&text), lines);
    }
}
