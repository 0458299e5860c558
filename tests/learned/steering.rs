use gistmark::{Category, CategoryChoice};

use super::*;

#[test]
fn a_query_brings_in_the_sentence_that_answers_it() {
    for (query, answer) in [
        ("ferry", "Ferries will run"),
        ("What about the Oakby crossing?", "at Oakby"),
        ("cost", "£8.2m"),
    ] {
        let summary = chosen(&[BRIDGE.into()], &Options { query, ..sentences(1) });
        assert_eq!(count_with(&summary, answer), 1, "{query}: {summary:#?}");
    }
}

#[test]
fn a_query_that_matches_nothing_still_gives_a_summary() {
    let summary = chosen(&[BRIDGE.into()], &Options { query: "zeppelins", ..sentences(1) });
    assert_eq!(summary, chosen(&[BRIDGE.into()], &sentences(1)));
}

#[test]
fn a_query_picks_its_story() {
    let inputs =
        [BRIDGE.into(), "The Corrow dairy union accepted a new milk price on Thursday.".into()];
    assert_eq!(
        count_with(&chosen(&inputs, &Options { query: "milk", ..sentences(1) }), "Corrow"),
        1
    );
}

#[test]
fn a_category_favours_the_sentences_that_answer_its_aspects() {
    let text = "A freight train derailed near Kelder on Sunday. The Kelder freight line is the busiest in the north. \
        The line carries freight from Kelder to the coast. Trains have used the Kelder line since 1890. \
        Passengers were given vouchers. Nine people were killed and 30 were injured.";
    let options =
        Options { category: Some(CategoryChoice::Given(Category::Accident)), ..sentences(2) };
    assert_eq!(count_with(&chosen(&[text.into()], &options), "Nine people"), 1);
}
