//! The update rule.

use std::collections::HashSet;

use gistmark::methods::hierarchy;
use gistmark::select::Skip;
use gistmark::{Input, Method, Options};

use crate::{explain, using};

/// For each sentence of `text`, whether it is dropped.
fn dropped(text: &str, known: &[Input], known_overlap: Option<f64>) -> Vec<bool> {
    let method = Method::Hierarchy(hierarchy::Options { known_overlap, ..Default::default() });
    let verdicts = explain(&[text.into()], &Options { known, ..using(method) }).verdicts;
    verdicts.iter().map(|verdict| verdict.skipped == Some(Skip::Known)).collect()
}

#[test]
fn half_of_the_content_words_in_one_known_sentence_is_enough() {
    let known = ["Floods closed the bridge and the school. Farmers lost their sheep.".into()];
    for (name, text, expected) in [
        ("two of four", "The bridge closed to heavy lorries.", true),
        ("two of five", "The bridge closed to heavy foreign lorries.", false),
        ("three of five", "Floods closed a bridge to heavy lorries.", true),
        ("stems, two of four", "Flooding will close both of the shops early.", true),
        ("spread over two sentences", "Farmers blocked the bridge with tractors.", false),
        ("a repeated word counts once", "Bridge after bridge needs paint.", false),
        ("no content words", "So it was.", true),
    ] {
        assert_eq!(dropped(text, &known, None), [expected], "{name}");
    }
}

#[test]
fn with_nothing_known_nothing_is_dropped() {
    assert_eq!(dropped("So it was.", &[], None), [false]);
    assert_eq!(dropped("So it was.", &[" ".into()], None), [false]);
}

#[test]
fn the_index_agrees_with_comparing_every_pair() {
    let mut random = fastrand::Rng::with_seed(1);
    // Few words make long lists and twins; many make short lists.
    for (vocabulary, known_count, percent) in
        [(12, 1500, 100), (40, 1500, 70), (40, 30, 50), (300, 600, 50), (300, 200, 28)]
    {
        let mut sentence = |most: usize| -> Vec<String> {
            let length = random.usize(1..most);
            let mut word =
                || random.usize(..vocabulary) * random.usize(1..=vocabulary) / vocabulary;
            (0..length).map(|_| format!("w{}", word())).collect()
        };
        let known: Vec<_> = (0..known_count).map(|_| sentence(10)).collect();
        let new: Vec<_> = (0..150).map(|_| sentence(30)).collect();
        let prose = |sentences: &[Vec<String>]| -> String {
            sentences.iter().map(|words| format!("It was the {}. ", words.join(" "))).collect()
        };
        let is_known = |words: &Vec<String>| {
            let words: HashSet<_> = words.iter().collect();
            let shared = |other: &Vec<String>| words.iter().filter(|it| other.contains(it)).count();
            known.iter().any(|other| 100 * shared(other) >= percent * words.len())
        };
        let expected: Vec<_> = new.iter().map(is_known).collect();
        assert!(expected.contains(&true) && expected.contains(&false));
        let found = dropped(&prose(&new), &[prose(&known).into()], Some(percent as f64 / 100.0));
        assert_eq!(found, expected, "{vocabulary} words at {percent}%");
    }
}
