//! Inputs that once caused a panic, a hang or a wrong result. docs/fuzzing.md says how to find more.
#![cfg(not(target_arch = "wasm32"))]

use gistmark::article::{Collection, Depth};
use gistmark::{AnalyzeOptions, Input, Tables, analyze};

/// Each bracket searched the rest of the string, which here would take hours.
#[test]
fn a_date_with_endless_brackets_is_read() {
    let brackets = "(".repeat(1_000_000);
    let spaces = " ".repeat(1_000_000);
    for date in
        [format!("12:00 {brackets}14 March 2026)"), format!("2026-03-14 12:00 {brackets}{spaces}")]
    {
        let input = Input { date: Some(date.into()), ..Input::from("The bridge closed.") };
        let analysis = analyze(&Tables::bundled(), &input, AnalyzeOptions::default()).unwrap();
        assert_eq!(analysis.date.as_deref(), Some("2026-03-14"));
    }
}

/// The bound on sentences held for each article alone, so 10,000 of these filled WebAssembly's memory.
#[test]
fn the_articles_of_a_call_share_one_bound_on_sentences() {
    let tiny = "港。".repeat(1000);
    let mut inputs = vec![Input::from(tiny.as_str()); 520];
    inputs.push("The bridge closed on Friday. Repairs will take a year.".into());
    let read = Collection::read(&Tables::bundled(), &inputs, &[], "", Depth::Sentences).unwrap();
    let counts: Vec<usize> = read.articles.iter().map(|article| article.sentences.len()).collect();
    assert_eq!(counts[..500], [1000; 500]);
    assert!(counts[500..520].iter().all(|count| (64..150).contains(count)), "{:?}", &counts[500..]);
    assert_eq!(counts[520], 2);
}
