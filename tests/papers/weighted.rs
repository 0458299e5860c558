//! Sekine and Nobata's functions, against values worked out from their equations.

use std::sync::Arc;

use gistmark::lexicon::frequencies::FrequencyTable;
use gistmark::methods::weighted::{
    self, Headline, Length, PatternSource, Position, TfIdf, Weights,
};
use gistmark::patterns::{Discovery, PatternSet};
use gistmark::{Input, Job, Method, Options, Tables, summarize};

use crate::{assert_near, explain, feature, refusal, tables, text_of, titled, using};

/// Sentences of 4, 10, 12, 9 and 3 words, and of 20, 43, 56, 43 and 16 characters.
const FIVE: &str = "The ferry sank fast. All nine of the crew swam to the far shore. \
    A passing barge picked them up and took them to the port. \
    The owner has not yet given any public word. Divers are late.";
const OTTERS: &str = "Otters eat the eels. The otter chased otters.";

fn with(edit: impl FnOnce(&mut weighted::Options)) -> Options<'static> {
    let mut options = weighted::Options::default();
    edit(&mut options);
    using(Method::Weighted(options))
}

/// Of 100 documents, "the" is in 100, "eat" in 50, "otter" in 10 and "eel" in 5.
fn otter_frequencies() -> Option<Arc<FrequencyTable>> {
    let stored = serde_json::from_str(include_str!("fixtures/frequencies-1.json")).unwrap();
    Some(Arc::new(FrequencyTable::new(&tables(), &stored).unwrap()))
}

#[test]
fn p1_marks_the_sentences_that_start_within_the_budget() {
    use gistmark::Length::{Characters, Ratio, Sentences, Words};
    for (length, expected) in [
        (Words(14), [1.0, 1.0, 0.0, 0.0, 0.0]),
        (Words(15), [1.0, 1.0, 1.0, 0.0, 0.0]),
        (Sentences(4), [1.0, 1.0, 1.0, 1.0, 0.0]),
        (Characters(30), [1.0, 1.0, 0.0, 0.0, 0.0]),
        (Ratio(0.1), [1.0, 0.0, 0.0, 0.0, 0.0]),
    ] {
        let options = Options { length, ..with(|_| {}) };
        assert_eq!(feature("position", &[FIVE.into()], &options), expected, "{length:?}");
    }
}

#[test]
fn p2_and_p3_count_from_one_within_each_article() {
    let scores = |function| {
        feature("position", &[FIVE.into(), OTTERS.into()], &with(|it| it.position = Some(function)))
    };
    assert_eq!(scores(Position::P2), [1.0, 0.5, 1.0 / 3.0, 0.25, 0.2, 1.0, 0.5]);
    assert_eq!(scores(Position::P3), [1.0, 0.5, 1.0 / 3.0, 0.5, 1.0, 1.0, 1.0]);
}

#[test]
fn l1_is_the_length_and_l2_the_shortfall_from_ten() {
    let scores = |function| feature("length", &[FIVE.into()], &with(|it| it.length = function));
    assert_eq!(scores(Some(Length::L1)), [4.0, 10.0, 12.0, 9.0, 3.0]);
    assert_eq!(scores(Some(Length::L2)), [-6.0, 0.0, 0.0, -1.0, -7.0]);
    assert_eq!(scores(None), scores(Some(Length::L2)));
}

#[test]
fn t1_t2_and_t3_are_means_over_the_words() {
    // "otter" has tf 3. "chased" is not in the table, and takes its lowest df, 5.
    for (function, expected) in [
        (None, [2.649159, 4.202811]),
        // (3 ln 10 + ln 2 + 0 + ln 20) / 4 and (0 + 3 ln 10 + ln 20 + 3 ln 10) / 4
        (Some(TfIdf::T1), [2.649159, 4.202811]),
        // (2/3 ln 10) / 4, and twice that
        (Some(TfIdf::T2), [0.383764, 0.767528]),
        // (3/4 ln 10 + 1/2 ln 2 + 1/2 ln 20) / 4 and (3/2 ln 10 + 1/2 ln 20) / 4
        (Some(TfIdf::T3), [0.892845, 1.237936]),
    ] {
        let options = with(|it| (it.tfidf, it.frequencies) = (function, otter_frequencies()));
        // The second copy shows that tf does not carry over from one article to the next.
        let found = feature("tfidf", &[OTTERS.into(), OTTERS.into()], &options);
        assert_near(&found, &expected.repeat(2), 1e-6);
    }
}

#[test]
fn h1_is_the_share_of_the_headlines_weighted_words() {
    let options =
        with(|it| (it.headline, it.frequencies) = (Some(Headline::H1), otter_frequencies()));
    let scores = |input| feature("headline", &[input], &options);
    // 3/4 ln 10 / (3/4 ln 10 + 1/2 ln 20): "winter" has tf 0, and a repeat counts once.
    assert_near(&scores(titled("Otters, eels and winter eels", OTTERS)), &[1.0, 0.535517], 1e-6);
    assert_eq!(scores(titled("The winter", OTTERS)), [0.0, 0.0]);
    assert_eq!(scores(OTTERS.into()), [0.0, 0.0]);
}

#[test]
fn h2_is_the_share_of_the_headlines_entities() {
    let text = "President Ngozi Okafor arrived in Kenya on Monday. Okafor said that she would \
        meet farmers. Aides to Okafor flew home to Nigeria. The weather was fine.";
    let scores = |headline| feature("headline", &[titled(headline, text)], &with(|_| {}));
    // Okafor has tf 3 and weighs 3/4; Kenya has tf 1 and weighs 1/2.
    for headline in ["Okafor visits Kenya", "Ngozi Okafor Visits Kenya", "OKAFOR VISITS KENYA"] {
        assert_near(&scores(headline), &[1.0, 0.6, 0.6, 0.0], 1e-12);
    }
    assert_eq!(scores("Fine weather for farmers"), [0.0; 4]);
}

#[test]
fn auto_patterns_are_those_discovered_in_the_input() {
    let inputs = ["Kenya", "Peru", "Japan"]
        .map(|place| Input::from(format!("An earthquake struck {place} on Monday. {place}!")));
    let stored = Discovery::new(inputs.to_vec(), None).unwrap().run(&tables()).unwrap();
    let given = PatternSource::Given(Arc::new(PatternSet::new(&tables(), &stored).unwrap()));
    let scores = |source| feature("patterns", &inputs, &with(|it| it.patterns = source));
    let auto = scores(Some(PatternSource::Auto));
    assert!(auto[0] > auto[1], "{auto:?}");
    assert_near(&scores(Some(given)), &auto, 1e-3);
    assert_eq!(scores(None), [0.0; 6]);
}

#[test]
fn only_patterns_need_a_pack() {
    let missing = |options| summarize(&Tables::bundled(), &[], &options).err()?.missing_pack;
    assert_eq!(missing(with(|_| {})), None);
    assert_eq!(missing(with(|it| it.patterns = Some(PatternSource::Auto))), Some("syntax"));
}

#[test]
fn a_weight_that_is_left_out_keeps_its_default() {
    let options = with(|it| it.weights.length = Some(2.0));
    let explanation = explain(&[FIVE.into()], &options);
    let parts = explanation.contributions.unwrap();
    assert_eq!(parts.names, ["position", "length", "tfidf", "headline", "patterns"]);
    assert_eq!(parts.row(0)[..2], [weighted::DEFAULT_WEIGHTS[0], -12.0]);
}

#[test]
fn a_negative_weight_turns_a_score_round() {
    let shortest = with(|it| (it.length, it.weights.length) = (Some(Length::L1), Some(-1000.0)));
    let options = Options { length: gistmark::Length::Sentences(1), ..shortest };
    assert_eq!(text_of(&[FIVE.into()], &options), "Divers are late.");
}

#[test]
fn a_weight_that_cannot_be_summed_is_refused() {
    for (weight, named) in [(f64::NAN, "NaN"), (f64::NEG_INFINITY, "-Infinity"), (1e300, "beyond")]
    {
        let weights = Weights { tfidf: Some(weight), ..Weights::default() };
        let message = refusal(with(|it| it.weights = weights).method);
        assert!(message.starts_with(&format!("weighted.weights.tfidf has the value {named}")));
    }
}
