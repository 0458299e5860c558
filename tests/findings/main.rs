//! Inputs that once caused a panic, a hang or a wrong result. docs/fuzzing.md says how to find more.
#![cfg(not(target_arch = "wasm32"))]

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
