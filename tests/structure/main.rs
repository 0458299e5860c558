//! Reading text as people paste it: tokens, sentences, roles, dates and languages.
#![cfg(not(target_arch = "wasm32"))]

mod boundaries;
mod cases;
mod dates;
mod languages;
mod pastes;
mod properties;
mod roles;
mod tokens;

use gistmark::article::{Article, Depth, Reader};
use gistmark::structure::Role;
use gistmark::{Input, Tables};

fn read<'a>(input: &'a Input) -> Article<'a> {
    let mut reader = Reader::new(&Tables::bundled(), input.text.len()).unwrap();
    reader.read(input, Depth::Sentences).unwrap()
}

/// Each sentence of a text, with its role.
fn units(text: &str) -> Vec<(Role, &str)> {
    let input = Input::from(text);
    read(&input).sentences.iter().map(|sentence| (sentence.role, sentence.span.of(text))).collect()
}

fn sentences(text: &str) -> Vec<&str> {
    units(text).into_iter().map(|(_, sentence)| sentence).collect()
}

fn body(text: &str) -> Vec<&str> {
    let units = units(text).into_iter().filter(|(role, _)| *role == Role::Body);
    units.map(|(_, sentence)| sentence).collect()
}
