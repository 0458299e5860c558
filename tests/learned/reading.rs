use super::*;

fn at_each_length() -> impl Iterator<Item = Vec<String>> {
    let lengths = (20..110).step_by(5).map(Length::Words).chain((1..=6).map(Length::Sentences));
    lengths.map(|length| chosen(&[BRIDGE.into()], &Options { length, ..Options::default() }))
}

#[test]
fn one_sentence_states_the_event() {
    let expected = "Velmouth closed its main road bridge on Friday after inspectors found deep cracks in two of its piers.";
    assert_eq!(chosen(&[BRIDGE.into()], &sentences(1)), [expected]);
}

#[test]
fn a_pronoun_or_connective_comes_only_after_its_antecedent() {
    let needs = [
        ("It opened", "About 41,000"),
        ("They have asked", "However"),
        ("However", "Nobody would"),
    ];
    let mut seen = 0;
    for summary in at_each_length() {
        for (at, sentence) in summary.iter().enumerate() {
            for (_, before) in needs.iter().filter(|(opening, _)| sentence.starts_with(opening)) {
                assert!(at > 0 && summary[at - 1].starts_with(before), "{summary:#?}");
                seen += 1;
            }
        }
    }
    assert!(seen > 0, "no summary was long enough to test the rule");
}

#[test]
fn halves_of_quotations_and_questions_are_left_out() {
    for summary in at_each_length() {
        for fragment in ["We had no choice", "Nobody would", "Why did"] {
            assert_eq!(count_with(&summary, fragment), 0, "{summary:#?}");
        }
    }
}

#[test]
fn with_room_for_everything_nothing_is_left_out() {
    let options = Options { length: Length::Ratio(1.0), ..Options::default() };
    assert_eq!(chosen(&[BRIDGE.into()], &options).len(), 12);
}

#[test]
fn a_sentence_said_twice_is_chosen_once() {
    let text = "The Orlen ferry returned to service on Tuesday. ".repeat(300)
        + "Fares will not rise this year.";
    let expected =
        ["The Orlen ferry returned to service on Tuesday.", "Fares will not rise this year."];
    assert_eq!(chosen(&[text.into()], &Options::default()), expected);
}

#[test]
fn when_nothing_fits_the_best_sentence_comes_back_over_budget() {
    let (inputs, options) =
        ([BRIDGE.into()], Options { length: Length::Words(2), ..Options::default() });
    let summary = summarize(&Tables::bundled(), &inputs, &options).unwrap();
    assert!(summary.over_budget && summary.text.starts_with("Velmouth closed"));
    assert_eq!(summary.sentences.len(), 1);
}

#[test]
fn a_long_summary_of_a_long_text_reaches_every_part() {
    let subjects =
        ["harbour", "library", "orchard", "tramway", "reservoir", "hospital", "quarry", "museum"];
    let deeds = [
        "inspected",
        "repainted",
        "insured",
        "surveyed",
        "extended",
        "audited",
        "photographed",
        "fenced",
        "drained",
        "rewired",
    ];
    let doers = [
        "Volunteers",
        "Contractors",
        "Students",
        "Engineers",
        "Trustees",
        "Apprentices",
        "Wardens",
    ];
    let seasons = [
        "a wet spring",
        "the autumn fair",
        "a long dispute",
        "the county show",
        "a hard frost",
        "the spring tides",
        "an anonymous gift",
        "a public vote",
        "the night shift",
    ];
    let mut text = String::new();
    for (part, subject) in subjects.iter().enumerate() {
        for (line, deed) in deeds.iter().enumerate() {
            let (doer, season) = (doers[(part + line) % 7], seasons[(2 * part + line) % 9]);
            text +=
                &format!("{doer} {deed} the {subject} after {season}, as the board had asked. ");
        }
        text += "\n\n";
    }
    let (inputs, options) =
        ([text.as_str().into()], Options { length: Length::Words(200), ..Options::default() });
    let summary = summarize(&Tables::bundled(), &inputs, &options).unwrap();
    let mut quarters: Vec<_> =
        summary.sentences.iter().map(|sentence| sentence.start as usize * 4 / text.len()).collect();
    quarters.dedup();
    assert_eq!(quarters, [0, 1, 2, 3]);
}
