use super::*;

fn landslide() -> [Input<'static>; 3] {
    [
        dated(
            "2026-04-08",
            "The death toll from the Norrby landslide rose to 12 on Wednesday as crews reached the last buried houses. The coast road will stay closed until June.",
        ),
        dated(
            "2026-04-06",
            "A landslide swept through the coastal village of Norrby on Monday after a week of heavy rain. At least four people were killed, police said. Forty homes were evacuated.",
        ),
        dated(
            "2026-04-07",
            "Rescuers dug through mud in Norrby on Tuesday, a day after a landslide killed seven people. Soldiers brought sniffer dogs from the capital. Sixty homes were evacuated.",
        ),
    ]
}

#[test]
fn reworded_copies_are_said_once() {
    let inputs = [
        "A landslide closed the Norrby coast road on Monday, police said. Forty homes were evacuated.",
        "Police said a landslide shut the Norrby coast road on Monday. Repairs will cost 3 million crowns.",
        "A landslide closed the Norrby coast road on Monday, police said. The school will stay shut all week.",
    ];
    let summary = chosen(&inputs.map(Input::from), &sentences(3));
    assert_eq!((summary.len(), count_with(&summary, "landslide")), (3, 1), "{summary:#?}");
}

#[test]
fn only_the_latest_figures_are_given() {
    let summary = chosen(&landslide(), &Options::default());
    for (figure, times) in [
        ("rose to 12", 1),
        ("four people", 0),
        ("seven people", 0),
        ("Sixty homes", 1),
        ("Forty homes", 0),
    ] {
        assert_eq!(count_with(&summary, figure), times, "{figure} in {summary:#?}");
    }
}

#[test]
fn the_event_comes_first_and_then_the_order_is_that_of_time() {
    let inputs = landslide();
    let summary = summarize(&Tables::bundled(), &inputs, &Options::default()).unwrap();
    assert!(summary.text.starts_with("A landslide swept"), "{}", summary.text);
    let dates =
        summary.sentences.iter().map(|sentence| &summary.articles[sentence.article as usize].date);
    assert!(dates.is_sorted(), "{}", summary.text);
}

#[test]
fn unrelated_stories_each_get_a_share() {
    let mut inputs = landslide().to_vec();
    inputs.push(BRIDGE.into());
    inputs.push("The Corrow dairy union accepted a new milk price on Thursday. Farmers will get two pence more a litre.".into());
    for options in [Options::default(), sentences(3)] {
        let summary = chosen(&inputs, &options);
        for story in ["Norrby", "Velmouth", "Corrow"] {
            assert!(count_with(&summary, story) > 0, "{story} in {summary:#?}");
        }
    }
}

#[test]
fn reprints_are_summarized_from_one_copy() {
    let inputs = [BRIDGE; 3].map(Input::from);
    let summary = summarize(&Tables::bundled(), &inputs, &Options::default()).unwrap();
    assert!(summary.sentences.iter().all(|sentence| sentence.article == 0));
    assert!(
        summary.sentences.len() > 2
            && summary.sentences.is_sorted_by_key(|sentence| sentence.start)
    );
}

#[test]
fn unrelated_stories_in_one_text_each_get_a_share() {
    let text = format!(
        "{BRIDGE}\n\nDairy union accepts milk price\n\nThe Corrow dairy union accepted a new milk price on Thursday. \
        Farmers will get two pence more a litre.\n\nQuarry to rehire sixty staff\n\n\
        The Hallin quarry will rehire sixty staff in May. Blasting resumes a month later."
    );
    let summary = chosen(&[text.into()], &sentences(3));
    assert_eq!(
        ["Velmouth", "Corrow", "Hallin"].map(|story| count_with(&summary, story)),
        [1; 3],
        "{summary:#?}"
    );
}

#[test]
fn a_toll_older_than_the_one_already_read_is_not_news() {
    let [newest, oldest, _] = landslide();
    let summary = chosen(&[oldest], &Options { known: &[newest], ..Options::default() });
    assert_eq!((count_with(&summary, "four people"), count_with(&summary, "swept")), (0, 1));
}

#[test]
fn a_query_outweighs_the_openings_of_several_articles() {
    let summary = chosen(&landslide(), &Options { query: "sniffer dog search", ..sentences(1) });
    assert_eq!(summary, ["Soldiers brought sniffer dogs from the capital."]);
}

#[test]
fn a_later_opening_moves_to_the_front_alone() {
    let inputs = [
        dated(
            "2026-04-06",
            "Two people were killed by a landslide in Norrby on Monday. Soldiers brought sniffer dogs to Norrby.",
        ),
        dated(
            "2026-04-08",
            "The Norrby landslide has now killed 12 people, police said. They expect no survivors. The coast road stays closed.",
        ),
    ];
    let expected = [
        "The Norrby landslide has now killed 12 people, police said.",
        "They expect no survivors.",
        "Soldiers brought sniffer dogs to Norrby.",
        "The coast road stays closed.",
    ];
    assert_eq!(chosen(&inputs, &Options::default()), expected);
}
