//! Counting a corpus, and opening the stored counts. The format-1 fixture is read in `weighted`.

use std::sync::Arc;

use gistmark::lexicon::frequencies::{Frequencies, FrequencyCounter, FrequencyTable};
use gistmark::methods::weighted;
use gistmark::stored::FREQUENCIES;
use gistmark::{ErrorCode, Method, Result};
use serde_json::{Value, json};

use crate::{assert_near, feature, tables, using};

fn count(texts: &[&str]) -> Result<Frequencies> {
    let mut counter = FrequencyCounter::default();
    for text in texts {
        counter.add(&tables(), None, text)?;
    }
    counter.finish()
}

fn open(file: &Value) -> Result<FrequencyTable> {
    FrequencyTable::new(&tables(), &FREQUENCIES.read(|| file)?)
}

#[test]
fn a_document_counts_once_for_all_the_forms_of_a_word() {
    let mut counter = FrequencyCounter::default();
    counter.add(&tables(), Some("Ponies"), "Floods flooded us.").unwrap();
    counter.add(&tables(), None, " \n").unwrap();
    counter.add(&tables(), None, "Flooding, US: https://example.com/a").unwrap();
    assert_eq!(
        json!(counter.finish().unwrap()),
        json!({ "kind": "frequencies", "format": 1, "documents": 2, "terms": [
            { "words": ["floods", "flooded", "flooding"], "documents": 2 },
            { "words": ["ponies"], "documents": 1 },
            { "words": ["us"], "documents": 1 },
            { "words": ["US"], "documents": 1 },
        ]})
    );
}

#[test]
fn every_kind_of_word_is_found_again_after_storing() {
    let words =
        ["U.S.", "US", "don't", "Café", "41,000", "RM300", "Мосты", "橋", "willing", "İzmir"];
    for word in words {
        let stored = json!(count(&[word, word, word, "other"]).unwrap());
        let frequencies = Some(Arc::new(open(&stored).unwrap()));
        let options =
            using(Method::Weighted(weighted::Options { frequencies, ..Default::default() }));
        println!("{word}");
        assert_near(&feature("tfidf", &[word.into()], &options), &[(4.0_f64 / 3.0).ln()], 1e-12);
    }
}

#[test]
fn a_corpus_without_words_is_refused() {
    assert_eq!(count(&[]).unwrap_err().code, ErrorCode::InvalidInput);
    assert_eq!(count(&["", "?"]).unwrap_err().code, ErrorCode::InvalidInput);
}

#[test]
fn a_file_that_cannot_be_used_says_why() {
    let with =
        |terms| json!({ "kind": "frequencies", "format": 1, "documents": 3, "terms": terms });
    for (file, expected) in [
        (
            json!({ "kind": "frequencies", "format": 2, "terms": "packed" }),
            "format 2, from a newer",
        ),
        (json!({ "kind": "patterns", "format": 1, "patterns": [] }), "the kind \"patterns\""),
        (json!({ "kind": "frequencies", "format": 0 }), "damaged"),
        (json!({ "kind": "frequencies", "format": 1 }), "damaged: a field is missing"),
        (json!("frequencies.json"), "damaged: it is not an object"),
        (with(json!([])), "damaged: it lists no terms"),
        (with(json!([{ "words": ["dam"], "documents": -1 }])), "damaged"),
        (with(json!([{ "words": ["dam"], "documents": 0 }])), "in 0 of 3 documents"),
        (with(json!([{ "words": ["dam"], "documents": 4 }])), "in 4 of 3 documents"),
        (with(json!([{ "words": [], "documents": 1 }])), "terms[0] has 0 words"),
    ] {
        let error = open(&file).unwrap_err();
        assert_eq!(error.code, ErrorCode::InvalidOption);
        assert!(error.message.contains(expected), "{file}: {error}");
        assert!(error.message.contains("countFrequencies"), "{error}");
    }
}
