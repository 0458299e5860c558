//! The cases in `tests/cases`.

use gistmark::{Input, Length, Options, Summary, Tables, summarize};
use serde::Deserialize;

use crate::{body, read, sentences};

#[derive(Deserialize)]
struct Case {
    id: String,
    text: String,
    #[serde(alias = "body")]
    sentences: Option<Vec<String>>,
    headline: Option<String>,
    date: Option<String>,
}

fn parse(lines: &str) -> Vec<Case> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn sentence_cases() -> Vec<Case> {
    parse(include_str!("../cases/sentences.jsonl"))
}

fn text_of(id: &str) -> String {
    sentence_cases().into_iter().find(|case| case.id == id).unwrap().text
}

fn check_summary(id: &str, length: Length, check: impl Fn(&Summary)) {
    let input = [Input::from(text_of(id))];
    check(
        &summarize(&Tables::bundled(), &input, &Options { length, ..Options::default() }).unwrap(),
    );
}

#[test]
fn pastes_give_their_body_headline_and_date() {
    let cases = parse(include_str!("../cases/pastes.jsonl"));
    assert_eq!(cases.len(), 8);
    for case in cases {
        let input = Input::from(case.text.as_str());
        let article = read(&input);
        assert_eq!(body(&case.text), case.sentences.unwrap(), "{}", case.id);
        assert_eq!(article.headline.map(|headline| headline.prose()), case.headline, "{}", case.id);
        assert_eq!(article.date.map(|date| date.to_string()), case.date, "{}", case.id);
    }
}

#[test]
fn texts_split_into_the_listed_sentences() {
    let mut cases = sentence_cases();
    cases.retain(|case| case.sentences.is_some());
    assert_eq!(cases.len(), 11);
    for case in cases {
        assert_eq!(body(&case.text), case.sentences.unwrap(), "{}", case.id);
    }
}

#[test]
fn headings_and_bullets_are_units() {
    let text = text_of("heading-bullets");
    let lines: Vec<&str> = text.lines().filter(|line| !line.is_empty()).collect();
    assert_eq!(sentences(&text), lines);
}

#[test]
fn stray_marks_and_runs_of_numbers_are_kept() {
    for text in [text_of("lost-marks"), text_of("number-run")] {
        assert_eq!(sentences(&text).concat().replace(' ', ""), text.replace(' ', ""));
    }
}

#[test]
fn an_invisible_character_does_not_make_a_new_term() {
    let input = Input::from(text_of("word-joiner"));
    let tokens = read(&input).content.tokens;
    assert_eq!(tokens[2].span.of(&input.text), "reser\u{2060}voir");
    assert_eq!(tokens[10].span.of(&input.text), "reservoir");
    assert_eq!(tokens[2].term, tokens[10].term);
}

#[test]
fn budgets_are_met_with_whole_sentences() {
    check_summary("one-sentence", Length::Sentences(3), |summary| {
        assert_eq!(summary.text, text_of("one-sentence"));
    });
    check_summary("word-budget", Length::Words(20), |summary| {
        assert!((1..=20).contains(&summary.text.split(' ').count()));
        assert!(summary.text.ends_with('.'));
    });
}

#[test]
fn a_tie_is_always_broken_the_same_way() {
    check_summary("ties", Length::Sentences(1), |summary| {
        assert_eq!(summary.text, "Arden beat Bexley on Monday.");
    });
}
