//! Discovering, storing and matching patterns.
#![cfg(not(target_arch = "wasm32"))]

mod discovery;
mod files;
mod scores;

use gistmark::article::{Depth, Reader};
use gistmark::patterns::{Discovery, Pattern, Patterns, SubTrees};
use gistmark::syntax::Parser;
use gistmark::{Input, Job, Tables};

const QUAKES: [&str; 3] = [
    "An earthquake in Chile killed 12 people. The storm destroyed the houses.",
    "The earthquake in Peru was strong. A fire destroyed a house.",
    "Officials described an earthquake in Japan. It killed 40 people.",
];

fn tables() -> Tables<'static> {
    Tables { syntax: Some(include_bytes!("../../tables/syntax.pack")), ..Tables::bundled() }
}

fn inputs(texts: &[impl ToString]) -> Vec<Input<'static>> {
    texts.iter().map(|text| text.to_string().into()).collect()
}

fn discover(texts: &[impl ToString]) -> Patterns {
    Discovery::new(inputs(texts), None).unwrap().run(&tables()).unwrap()
}

fn find<'a>(found: &'a Patterns, text: &str) -> Option<&'a Pattern> {
    found.patterns.iter().find(|pattern| pattern.text == text)
}

/// The sub-trees of each sentence.
fn sub_trees(text: &str) -> Vec<SubTrees> {
    let (tables, input) = (tables(), text.into());
    let (mut reader, mut parser) =
        (Reader::new(&tables, 0).unwrap(), Parser::new(&tables).unwrap());
    let article = reader.read(&input, Depth::Entities).unwrap();
    let of = |sentence| SubTrees::of(&mut parser, &reader.vocabulary, &article, sentence);
    article.sentences.iter().map(of).collect()
}
