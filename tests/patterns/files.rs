//! The JSON that users store.

use gistmark::patterns::{PatternSet, Patterns};
use gistmark::stored::PATTERNS;
use gistmark::{ErrorCode, Result};
use serde_json::{Value, json};

use crate::{QUAKES, discover, sub_trees, tables};

/// Never edit this file: it stands for those that users hold.
fn format_1() -> Value {
    serde_json::from_str(include_str!("format-1.json")).unwrap()
}

fn open(file: &Value) -> Result<PatternSet> {
    PatternSet::new(&tables(), &PATTERNS.read(|| file)?)
}

fn refusal(file: &Value) -> String {
    let error = open(file).unwrap_err();
    assert_eq!(error.code, ErrorCode::InvalidOption);
    error.message
}

#[test]
fn a_file_of_format_1_still_matches() {
    let sentence = &sub_trees("An earthquake in Italy killed 9 people.")[0];
    assert_eq!(open(&format_1()).unwrap().matching_total(sentence), 6.5 + 2.25);
}

#[test]
fn patterns_are_written_in_format_1_and_read_back_unchanged() {
    let found = discover(&QUAKES);
    let json = serde_json::to_string(&found).unwrap();
    assert_eq!(serde_json::from_str::<Patterns>(&json).unwrap(), found);
    let mut first = serde_json::to_value(&found.patterns[0]).unwrap();
    first["score"] = json!(6.5);
    assert_eq!(first, format_1()["patterns"][0]);
}

#[test]
fn a_newer_file_or_another_kind_is_named_as_such() {
    assert!(refusal(&json!({ "patterns": 7, "kind": "patterns", "format": 2 })).contains("newer"));
    assert!(refusal(&json!({ "kind": "tuning", "format": 1 })).contains("\"tuning\""));
}

#[test]
fn damage_is_refused() {
    for (place, value, fault) in [
        ("/patterns", json!(null), "damaged"),
        ("/patterns/1/score", json!("high"), "damaged"),
        ("/patterns/1/score", json!(-1), "patterns[1] has a score"),
        ("/patterns/1/score", json!(1e308), "patterns[1] has a score"),
        ("/patterns/0/tree", json!([]), "one tree"),
        ("/patterns/0/tree/0/head", json!(2), "one tree"),
        ("/patterns/0/tree/1/head", json!(null), "one tree"),
        ("/patterns/0/tree/2/head", json!(1), "one tree"),
        ("/patterns/0/tree/2/head", json!(256), "one tree"),
        ("/patterns/0/tree/2/class", json!("PLACE"), "unknown class"),
        ("/patterns/0/tree/2/relation", json!("prep"), "unknown relation"),
        ("/patterns/0/tree/0/word", json!(null), "a word and a class"),
    ] {
        let mut file = format_1();
        *file.pointer_mut(place).unwrap() = value;
        let message = refusal(&file);
        assert!(message.contains(fault), "{place}: {message}");
    }
}
