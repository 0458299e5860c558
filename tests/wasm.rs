//! The binding, compiled to WebAssembly and called as `js/binding` calls it.
#![cfg(target_arch = "wasm32")]

use gistmark::ErrorCode;
use gistmark::wasm::{Engine, Field, Unit};
use js_sys::{Array, JSON, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

const TEXT: &str = "The café 😀 shut on Friday. A ferry will run from Monday.";

fn write(engine: &mut Engine, field: Field, text: &str) {
    let room = engine.room(text.len());
    // SAFETY: `room` has just promised that many bytes.
    unsafe { room.copy_from_nonoverlapping(text.as_ptr(), text.len()) };
    engine.accept(field, text.len());
}

fn given(text: &str) -> Engine {
    let mut engine = Engine::new();
    engine.begin(false, false);
    write(&mut engine, Field::Article, text);
    engine
}

/// The start and end of each sentence on a summary's tape.
fn spans(tape: *const f64) -> Vec<(f64, f64)> {
    // SAFETY: a summary's tape has five numbers, a count, and then five for each sentence.
    let at = |index: usize| unsafe { tape.add(index).read() };
    (0..at(5) as usize).map(|sentence| (at(7 + 5 * sentence), at(8 + 5 * sentence))).collect()
}

#[wasm_bindgen_test]
fn offsets_count_utf16_units() {
    let mut engine = given(TEXT);
    let tape = engine.summarize(JsValue::UNDEFINED).unwrap();
    assert_eq!(spans(tape), [(0.0, 27.0), (28.0, 57.0)]);
}

#[wasm_bindgen_test]
fn a_text_may_come_in_parts() {
    let (first, rest) = TEXT.split_at(4);
    let mut engine = given(first);
    write(&mut engine, Field::More, rest);
    engine.limit(Unit::Sentences, 1.0);
    let options = JSON::parse(r#"{ "method": "lead", "autoCategory": false }"#).unwrap();
    assert_eq!(spans(engine.summarize(options).unwrap()), [(0.0, 27.0)]);
}

#[wasm_bindgen_test]
fn a_call_leaves_nothing_to_the_next() {
    let mut engine = given(TEXT);
    engine.limit(Unit::Words, 5.0);
    engine.limit(Unit::Ratio, 0.5);
    assert_eq!(engine.summarize(JsValue::UNDEFINED).unwrap_err().code, ErrorCode::InvalidOption);
    engine.begin(false, false);
    write(&mut engine, Field::Article, " ");
    assert_eq!(spans(engine.summarize(JsValue::UNDEFINED).unwrap()), []);
}

#[wasm_bindgen_test]
fn a_refusal_crosses_with_its_code_and_the_missing_pack() {
    let thrown = Array::from(&given(TEXT).analyze(true).unwrap_err().into());
    assert_eq!(thrown.get(0), "PACK_NOT_LOADED");
    assert_eq!(thrown.get(2), "syntax");
}

#[wasm_bindgen_test]
fn a_pack_is_checked_and_seen_only_when_allowed() {
    let pack = include_bytes!("../tables/syntax.pack");
    let mut engine = Engine::new();
    let cut = pack[..pack.len() - 1].to_vec();
    assert_eq!(engine.add_syntax(cut).unwrap_err().code, ErrorCode::LoadFailed);
    engine.add_syntax(pack.to_vec()).unwrap();
    for is_allowed in [true, false] {
        engine.begin(is_allowed, false);
        write(&mut engine, Field::Article, TEXT);
        assert_eq!(engine.analyze(true).is_ok(), is_allowed);
    }
}

#[wasm_bindgen_test]
fn small_results_cross_as_plain_objects() {
    let mut engine = Engine::new();
    write(&mut engine, Field::Subject, "the ferry runs");
    write(&mut engine, Field::Reference, "the ferry runs from Monday");
    let words = Reflect::get(&engine.rouge(None).unwrap(), &"rouge1".into()).unwrap();
    assert_eq!(Reflect::get(&words, &"recall".into()).unwrap(), 0.6);
}
