//! The two papers' methods, the step that they share, and the tools that adapt them.
#![cfg(not(target_arch = "wasm32"))]

mod frequencies;
mod hierarchy;
mod known;
mod rouge;
mod shared;
mod synsem;
mod tuning;
mod weighted;

use gistmark::summary::Explanation;
use gistmark::{ErrorCode, Input, Method, Options, Tables, summarize};

fn tables() -> Tables<'static> {
    Tables {
        syntax: Some(include_bytes!("../../tables/syntax.pack")),
        wordnet: Some(include_bytes!("../../tables/wordnet.pack")),
        ..Tables::bundled()
    }
}

fn titled<'a>(headline: &'a str, text: &'a str) -> Input<'a> {
    Input { headline: Some(headline.into()), ..text.into() }
}

fn dated<'a>(date: &'a str, text: &'a str) -> Input<'a> {
    Input { date: Some(date.into()), ..text.into() }
}

fn using(method: Method) -> Options<'static> {
    Options { method, ..Options::default() }
}

fn explain(inputs: &[Input], options: &Options) -> Explanation {
    let options = Options { explain: true, ..options.clone() };
    summarize(&tables(), inputs, &options).unwrap().candidates.unwrap()
}

fn text_of(inputs: &[Input], options: &Options) -> String {
    summarize(&tables(), inputs, options).unwrap().text
}

/// One unweighted score of every sentence.
fn feature(name: &str, inputs: &[Input], options: &Options) -> Vec<f64> {
    let features = explain(inputs, options).features;
    let column = features.names.iter().position(|&other| other == name).unwrap();
    features.values.chunks(features.names.len()).map(|row| row[column]).collect()
}

/// The message with which a method's options are refused.
fn refusal(method: Method) -> String {
    let error = summarize(&tables(), &[], &using(method)).unwrap_err();
    assert_eq!(error.code, ErrorCode::InvalidOption);
    error.message
}

#[track_caller]
fn assert_near(found: &[f64], expected: &[f64], tolerance: f64) {
    let is_near = |(a, b): (&f64, &f64)| (a - b).abs() <= tolerance;
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(is_near),
        "found {found:?}, expected {expected:?}"
    );
}

/// Seeded articles on invented events, with entities, quotations, dates and many ties.
fn random_articles(random: &mut fastrand::Rng, count: usize) -> Vec<Input<'static>> {
    const WHO: [&str; 5] = ["Farmers", "The council", "Maria Lopez", "Engineers", "The Red Cross"];
    const DID: [&str; 4] = ["repaired", "inspected", "sold", "paid $300 for"];
    const WHAT: [&str; 5] =
        ["the dam", "a ferry", "two old barges", "the \"new\" pier", "a school"];
    const REST: [&str; 5] =
        ["", " on Monday", " in Kenya", " after a long storm", " in Peru in 2019"];
    let mut article = || {
        let sentences: Vec<_> = (0..random.usize(3..12))
            .map(|_| {
                let [who, did, what, rest] =
                    [&WHO[..], &DID, &WHAT, &REST].map(|words| words[random.usize(..words.len())]);
                format!("{who} {did} {what}{rest}.")
            })
            .collect();
        let date = random.bool().then(|| format!("2031-03-0{}", random.u8(1..5)).into());
        let headline = random.bool().then(|| "Storm damages dam in Kenya".into());
        Input { date, headline, ..sentences.join(" ").into() }
    };
    (0..count).map(|_| article()).collect()
}
